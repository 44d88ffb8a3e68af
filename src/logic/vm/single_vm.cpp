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

/// Positions are most of what logic reaches for, so they skip the general way to a field. False for all else.
[[gnu::always_inline]] inline bool access_position(World& world, const Field& field, const Instruction& at, Slot* r) {
    const auto object = from_slot<Entity>(r[at.in[0]]);
    Position* position = field.part == Field::Part::position ? world.entities.get<Position>(object) : nullptr;
    if (position == nullptr) {
        return false;
    }
    auto& number = *reinterpret_cast<double*>(reinterpret_cast<std::byte*>(position) + field.property.offset);
    if (at.op == Op::load_field) {
        r[at.out] = number;
    } else {
        number = r[at.in[1]];
        world.solids.note_change(object);
    }
    return true;
}

} // namespace

SingleVm::SingleVm(const Handler& handler) : handler_(&handler), registers_(handler.register_count) {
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

std::optional<Fault> SingleVm::run_from(std::uint32_t start, Call& call, Instance instance, std::int64_t& steps_left) {
    const std::uint32_t row = instance.row;
    BehaviorGroup* group = &call.world.behaviors[instance.group];
    Slot* r = registers_.data();
    r[self_register] = to_slot(group->selves[row]);
    r[owner_register] = to_slot(group->owners[row]);

    static const std::span<const Field> all_fields = fields();
    std::int64_t steps = 0;
    const Instruction* code = handler_->code.data();
    for (const Instruction* next = code + start;;) {
        const Instruction& at = *next++;
        switch (at.op) {
#define PINWHEEL_COMPUTE(operation, name, kinds, result)                                                               \
    case Op::operation: r[at.out] = arithmetic::operation(r[at.in[0]], r[at.in[1]], r[at.in[2]]); break;
            PINWHEEL_ARITHMETIC(PINWHEEL_COMPUTE)
#undef PINWHEEL_COMPUTE
        case Op::load_variable: r[at.out] = group->variables[at.index].values[row]; break;
        case Op::store_variable: group->variables[at.index].values[row] = r[at.in[1]]; break;
        case Op::draw: r[at.out] = r[at.out] < 0 ? group->random[row].fraction() : r[at.out]; break;
        case Op::load_field:
        case Op::store_field:
            if (access_position(call.world, all_fields[at.index], at, r)) {
                break;
            }
            [[fallthrough]];
        case Op::load_foreign:
        case Op::store_foreign:
        case Op::call:
            if (!perform_effect(call, *handler_, at, {r, 1})) {
                return Fault{row, at.node, std::exchange(call.error, {})};
            }
            group = &call.world.behaviors[instance.group]; // A spawn may have moved it.
            break;
        case Op::jump_unless:
            if (r[at.in[0]] != 0) {
                break;
            }
            [[fallthrough]];
        case Op::jump:
            if (const std::int64_t repeated = next - (code + at.index); repeated > 0) {
                steps += repeated;
                steps_left -= repeated;
                if (steps > max_steps_a_pulse || steps_left < 0) {
                    return Fault{row, at.node, runaway_message(steps > max_steps_a_pulse)};
                }
            }
            next = code + at.index;
            break;
        case Op::later:
            if (!save(call.world, at)) {
                return Fault{row, at.node, "too many flows are waiting at once; is one started in every tick?"};
            }
            break;
        case Op::trace:
            handler_->trace->note(call.world, *handler_->marks[at.index], group->selves[row], r[at.in[0]]);
            break;
        case Op::end: return std::nullopt;
        }
    }
}

} // namespace pinwheel
