#include "logic/vm/single_vm.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

std::string runaway_message(bool pulse_is_spent) {
    return pulse_is_spent
               ? fmt::format("the flow never ends: it was stopped here after {} steps", max_steps_a_pulse)
               : fmt::format("loops took more than {} steps in one tick, and this one was stopped", max_steps_a_tick);
}

double& part_of(Position* position, const Instruction& at) {
    return *reinterpret_cast<double*>(reinterpret_cast<std::byte*>(position) + at.index);
}

/// False if the object is gone.
[[gnu::always_inline]] inline bool access_position(World& world, const Instruction& at, Slot* r) {
    const auto object = from_slot<Entity>(r[at.in[0]]);
    Position* position = world.entities.get<Position>(object);
    if (position != nullptr && at.op == Op::load_position) {
        r[at.out] = part_of(position, at);
    } else if (position != nullptr) {
        part_of(position, at) = r[at.in[1]];
        world.solids.note_change(object);
    }
    return position != nullptr;
}

} // namespace

SingleVm::SingleVm(const Handler& handler)
    : handler_(&handler), code_(handler.code), registers_(handler.register_count) {
    // Positions are most of what logic reaches for, so they skip the general way to a field.
    for (Instruction& at : code_) {
        if ((at.op == Op::load_field || at.op == Op::store_field) && fields()[at.index].part == Field::Part::position) {
            const bool of_owner = at.in[0] == owner_register;
            reaches_owner_position_ |= of_owner;
            at.index = static_cast<std::uint32_t>(fields()[at.index].property.offset);
            at.op = at.op == Op::load_field ? (of_owner ? Op::load_owner_position : Op::load_position)
                                            : (of_owner ? Op::store_owner_position : Op::store_position);
        }
    }
    for (const Constant& constant : handler.constants) {
        registers_[constant.reg] = constant.value;
    }
}

std::optional<Fault> SingleVm::run(Call& call, Instance instance, std::span<const Slot> event,
                                   std::int64_t& steps_left) {
    std::ranges::copy(event, registers_.begin() + first_event_register);
    return run_from(0, call, instance, steps_left);
}

std::optional<Fault> SingleVm::resume(Call& call, Instance instance, std::uint32_t at,
                                      std::span<const SavedValue> saved, std::int64_t& steps_left) {
    for (std::size_t i = 0; i < handler_->kept.size(); ++i) {
        const Kept& kept = handler_->kept[i];
        // They are in the same order unless the graph has been edited.
        const bool in_place = i < saved.size() && saved[i].key == kept.key;
        const auto found = in_place ? saved.begin() + static_cast<std::ptrdiff_t>(i)
                                    : std::ranges::find(saved, kept.key, &SavedValue::key);
        registers_[kept.reg] = found != saved.end() ? found->value : 0;
    }
    return run_from(at, call, instance, steps_left);
}

bool SingleVm::save(World& world, const Instruction& later) const {
    Waits& waits = world.waits;
    if (waits.flows.size() >= Waits::max_flows || waits.values.size() >= Waits::max_values) {
        return false;
    }
    waits.flows.push_back({from_slot<Entity>(registers_[self_register]), handler_->resumptions[later.in[1]].key,
                           world.tick + ticks_to_wait(registers_[later.in[0]]),
                           static_cast<std::uint32_t>(waits.values.size()),
                           static_cast<std::uint32_t>(handler_->kept.size())});
    for (const Kept& kept : handler_->kept) {
        waits.values.push_back({kept.key, kept.kind, registers_[kept.reg]});
    }
    return true;
}

// Each instruction jumps straight to the next one's code. A switch in a loop takes three jumps for that.
// clang-format off
std::optional<Fault> SingleVm::run_from(std::uint32_t start, Call& call, Instance instance, std::int64_t& steps_left) {
#define PINWHEEL_LABEL(operation, name, kinds, result) &&do_##operation,
    // In the order of `Op`.
    static const void* const labels[] = {
        PINWHEEL_ARITHMETIC(PINWHEEL_LABEL)
        &&load_variable, &&store_variable, &&effect, &&effect, &&effect, &&effect, &&draw, &&effect, &&jump,
        &&jump_unless, &&later, &&trace, &&end, &&position, &&position, &&load_owner_position, &&store_owner_position};
#undef PINWHEEL_LABEL
    static_assert(std::size(labels) == static_cast<std::size_t>(Op::store_owner_position) + 1);
#define PINWHEEL_GO(to) at = (to); goto* labels[static_cast<std::size_t>(at->op)]

    World& world = call.world;
    const std::uint32_t row = instance.row;
    BehaviorGroup* group = &world.behaviors[instance.group];
    const Entity owner = group->owners[row];
    Position* owner_position = reaches_owner_position_ ? world.entities.get<Position>(owner) : nullptr;
    Slot* const r = registers_.data();
    r[self_register] = to_slot(group->selves[row]);
    r[owner_register] = to_slot(owner);
    std::int64_t steps = 0;
    call.cost = 0;
    const Instruction* const code = code_.data();
    const Instruction* at = nullptr;
    PINWHEEL_GO(code + start);

#define PINWHEEL_COMPUTE(operation, name, kinds, result) \
do_##operation: \
    r[at->out] = arithmetic::operation(r[at->in[0]], r[at->in[1]], r[at->in[2]]); \
    PINWHEEL_GO(at + 1);
    PINWHEEL_ARITHMETIC(PINWHEEL_COMPUTE)
#undef PINWHEEL_COMPUTE
load_variable:
    r[at->out] = group->variables[at->index].values[row];
    PINWHEEL_GO(at + 1);
store_variable:
    group->variables[at->index].values[row] = r[at->in[1]];
    PINWHEEL_GO(at + 1);
draw:
    r[at->out] = r[at->out] < 0 ? group->random[row].fraction() : r[at->out];
    PINWHEEL_GO(at + 1);
load_owner_position:
    r[at->out] = part_of(owner_position, *at);
    PINWHEEL_GO(at + 1);
store_owner_position:
    part_of(owner_position, *at) = r[at->in[1]];
    world.solids.note_change(owner);
    PINWHEEL_GO(at + 1);
position:
    if (access_position(world, *at, r)) {
        PINWHEEL_GO(at + 1);
    }
    // The general way says what is wrong.
effect:
    if (!perform_effect(call, *handler_, handler_->code[at - code], {r, 1})) {
        return Fault{row, at->node, std::exchange(call.error, {})};
    }
    // A spawn may have moved them.
    group = &world.behaviors[instance.group];
    owner_position = reaches_owner_position_ ? world.entities.get<Position>(owner) : nullptr;
    PINWHEEL_GO(at + 1);
jump_unless:
    if (r[at->in[0]] != 0) {
        PINWHEEL_GO(at + 1);
    }
jump:
    if (const std::int64_t repeated = at + 1 - (code + at->index); repeated > 0) {
        steps += repeated;
        // A loop pays for slow functions as a script does, or an endless one could take hours to be stopped.
        steps_left -= repeated + std::exchange(call.cost, 0);
        if (steps > max_steps_a_pulse || steps_left < 0) {
            return Fault{row, at->node, runaway_message(steps > max_steps_a_pulse)};
        }
    }
    PINWHEEL_GO(code + at->index);
later:
    if (!save(world, *at)) {
        return Fault{row, at->node, "too many flows are waiting at once; is one started in every tick?"};
    }
    PINWHEEL_GO(at + 1);
trace:
    handler_->trace->note(world, *handler_->marks[at->index], group->selves[row], r[at->in[0]]);
    PINWHEEL_GO(at + 1);
end:
    return std::nullopt;
#undef PINWHEEL_GO
}
// clang-format on

} // namespace pinwheel
