#include "logic/vm/block_vm.h"

#include "base/simd.h"
#include "logic/api/function.h"
#include "sim/lens.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <ranges>

namespace pinwheel {
namespace {

constexpr std::uint32_t lanes = block_lanes;
constexpr Slot never = std::numeric_limits<Slot>::infinity();

/// Whether the instruction goes to the owner through `OwnerAddresses`.
bool uses_owner_address(const Instruction& instruction) {
    return (instruction.op == Op::load_field || instruction.op == Op::store_field) &&
           instruction.in[0] == owner_register && fields()[instruction.index].is_plain_number();
}

template <Slot (*Compute)(Slot, Slot, Slot)>
void compute_lanes(Slot* __restrict out, const Slot* a, const Slot* b, const Slot* c) {
    for (std::uint32_t lane = 0; lane < lanes; ++lane) {
        out[lane] = Compute(a[lane], b[lane], c[lane]);
    }
}

/// One block on its way through the code.
class Block {
public:
    Block(Call& call, const Handler& handler, BehaviorGroup& group, OwnerAddresses& owners, Slot* registers,
          std::vector<Fault>& faults, Overwritten& overwritten)
        : call_(call), handler_(handler), group_(group), owners_(owners), registers_(registers), faults_(faults),
          overwritten_(overwritten) {}

    /// Stops at the instruction whose tie a lane meets, if any does.
    const Instruction* run(std::uint32_t first_row, std::span<const std::uint8_t> chosen, std::uint8_t wanted) {
        first_row_ = first_row;
        count_ = static_cast<std::uint32_t>(chosen.size());
        for (std::uint32_t lane = 0; lane < count_; ++lane) {
            resume_[lane] = chosen[lane] == wanted ? 0 : never;
        }
        std::fill(resume_.begin() + count_, resume_.end(), never);
        count_running(0);

        for (std::uint32_t at = 0; at + 1 < handler_.code.size(); ++at) {
            const Instruction& instruction = handler_.code[at];
            if (instruction.is_target) {
                count_running(at);
            }
            if (running_ == 0) {
                continue;
            }
            if (at < handler_.ties_end) {
                if (meets_tie(instruction, at)) {
                    return &instruction;
                }
                note_overwritten(instruction, at);
            }
            execute(instruction, at);
        }
        return nullptr;
    }

private:
    Slot* reg(Register index) const { return registers_ + std::size_t{index} * lanes; }

    void count_running(Slot at) {
        std::uint64_t running = 0;
        for (std::uint32_t lane = 0; lane < lanes; ++lane) {
            running += resume_[lane] <= at ? 1 : 0;
        }
        running_ = static_cast<std::uint32_t>(running);
    }

    template <typename Visit>
    void each_running(Slot at, Visit visit) {
        if (running_ == lanes) {
            for (std::uint32_t lane = 0; lane < lanes; ++lane) {
                visit(lane);
            }
            return;
        }
        for (std::uint32_t lane = 0; lane < count_; ++lane) {
            if (resume_[lane] <= at) {
                visit(lane);
            }
        }
    }

    /// The lane, other than `own`, whose instance owns the object or one above it; else `lanes`.
    std::uint32_t lane_above(Entity object, std::uint32_t own) const {
        while (const Links* links = call_.world.entities.get<Links>(object)) {
            if (const std::uint32_t lane = owners_.row_of(object) - first_row_; lane < count_ && lane != own) {
                return lane;
            }
            object = links->parent;
        }
        return lanes;
    }

    /// The earlier blocks are done and the later ones have not begun, so only this one's owners can be seen too soon.
    [[gnu::noinline]] bool meets_tie(const Instruction& instruction, Slot at) {
        if (instruction.tie != Tie::reads_objects) {
            return instruction.tie != Tie::none;
        }
        const World& world = call_.world;
        const bool is_call = instruction.op == Op::call;
        // What floats lies where a camera puts it.
        if (is_call && world.may_float &&
            (!world.overlays.empty() || lane_above(active_camera(world), lanes) != lanes)) {
            return true;
        }
        bool is_tied = false;
        for (const Register read : is_call ? std::span(handler_.calls[instruction.index].arguments)
                                           : std::span<const Register>(instruction.in).first(1)) {
            Slot apart = 0;
            each_running(at, [&](std::uint32_t lane) {
                const Slot object = reg(read)[lane];
                if (!is_tied && object != apart) {
                    const bool is_apart = lane_above(from_slot<Entity>(object), lanes) == lanes;
                    apart = is_apart ? object : apart;
                    is_tied = !is_apart && lane_above(from_slot<Entity>(object), lane) != lanes;
                }
            });
        }
        return is_tied;
    }

    [[gnu::noinline]] void note_overwritten(const Instruction& instruction, Slot at) {
        const auto note_numbers = [&](auto address_of) {
            std::vector<std::pair<Slot*, Slot>>& numbers = overwritten_.numbers;
            numbers.resize(numbers.size() + count_);
            for (std::uint32_t lane = 0; auto& noted : std::span(numbers).last(count_)) {
                Slot* const address = address_of(lane++);
                noted = {address, *address};
            }
        };
        if (instruction.op == Op::store_variable) {
            note_numbers([first = variable(instruction)](std::uint32_t lane) { return first + lane; });
        } else if (instruction.op == Op::store_field && uses_owner_address(instruction)) {
            note_numbers([all = &owners_.of(call_.world, group_, instruction.index).addresses[first_row_]](
                             std::uint32_t lane) { return all[lane]; });
        } else if (instruction.op == Op::store_field) {
            const Field& field = fields()[instruction.index];
            each_running(at, [&](std::uint32_t lane) {
                const Entity owner = group_.owners[first_row_ + lane];
                if (const std::optional<Slot> value = read_field(call_.world, owner, field)) {
                    overwritten_.values.push_back({owner, &field, *value});
                }
            });
        } else if (instruction.op == Op::draw && overwritten_.streams.empty()) {
            for (Random& stream : std::span(group_.random).subspan(first_row_, count_)) {
                overwritten_.streams.emplace_back(&stream, stream);
            }
        }
    }

    void store_lanes(Slot* __restrict to, const Slot* from, Slot at) const {
        if (running_ == lanes) {
            std::memcpy(to, from, lanes * sizeof(Slot));
            return;
        }
        for (std::uint32_t lane = 0; lane < count_; ++lane) {
            const Slot old = to[lane];
            const Slot fresh = from[lane];
            to[lane] = resume_[lane] <= at ? fresh : old;
        }
    }

    void execute(const Instruction& instruction, Slot at) {
        Slot* out = reg(instruction.out);
        const Slot* a = reg(instruction.in[0]);
        const Slot* b = reg(instruction.in[1]);
        const Slot* c = reg(instruction.in[2]);
        if (instruction.op == Op::copy) { // Its target is a kept register.
            store_lanes(out, a, at);
            return;
        }
        switch (instruction.op) {
#define PINWHEEL_COMPUTE(operation, name, kinds, result)                                                               \
    case Op::operation: compute_lanes<arithmetic::operation>(out, a, b, c); break;
            PINWHEEL_ARITHMETIC(PINWHEEL_COMPUTE)
#undef PINWHEEL_COMPUTE
        case Op::load_variable: std::memcpy(out, variable(instruction), count_ * sizeof(Slot)); break;
        case Op::store_variable: store_lanes(variable(instruction), b, at); break;
        case Op::draw:
            each_running(at, [&](std::uint32_t lane) {
                out[lane] = out[lane] < 0 ? group_.random[first_row_ + lane].fraction() : out[lane];
            });
            break;
        case Op::load_field:
        case Op::store_field:
        case Op::load_foreign:
        case Op::store_foreign:
        case Op::call: reach_out(instruction, at); break;
        case Op::jump: send_away<false>(a, instruction.index, at); break;
        case Op::jump_unless: send_away<true>(a, instruction.index, at); break;
        default: break;
        }
    }

    Slot* variable(const Instruction& instruction) const {
        return group_.variables[instruction.index].values.data() + first_row_;
    }

    template <bool Conditional>
    void send_away(const Slot* __restrict stays, Slot target, Slot at) {
        for (std::uint32_t lane = 0; lane < lanes; ++lane) {
            const Slot resume = resume_[lane];
            const Slot goes_to = Conditional && stays[lane] != 0 ? resume : target;
            resume_[lane] = resume <= at ? goes_to : resume;
        }
        count_running(at);
    }

    void reach_out(const Instruction& instruction, Slot at) {
        if (uses_owner_address(instruction)) {
            access_owners(instruction, at);
            return;
        }
        if (is_same_question(instruction) && ask_once(instruction)) {
            return;
        }
        each_running(at, [&](std::uint32_t lane) {
            if (!perform_effect(call_, handler_, instruction, {registers_ + lane, lanes})) {
                faults_.push_back({first_row_ + lane, instruction.node, std::exchange(call_.error, {})});
                resume_[lane] = never;
            }
        });
        count_running(at);
    }

    void access_owners(const Instruction& instruction, Slot at) {
        const OwnerAddresses::Column& column = owners_.of(call_.world, group_, instruction.index);
        if (double* first = column.packed_blocks[first_row_ / lanes]) {
            transfer(instruction, at,
                     [first](std::size_t lane) { return first + lane * OwnerAddresses::packed_stride; });
        } else {
            transfer(instruction, at, [all = &column.addresses[first_row_]](std::size_t lane) { return all[lane]; });
        }
    }

    template <typename AddressOf>
    void transfer(const Instruction& instruction, Slot at, AddressOf address_of) {
        if (instruction.op == Op::store_field) {
            const Slot* values = reg(instruction.in[1]);
            each_running(at, [=](std::uint32_t lane) { *address_of(lane) = values[lane]; });
        } else {
            Slot* __restrict values = reg(instruction.out);
            for (std::size_t lane = 0; lane < count_; ++lane) {
                values[lane] = *address_of(lane);
            }
        }
    }

    /// As when every enemy looks where the player is.
    bool is_same_question(const Instruction& instruction) const {
        if (instruction.op != Op::load_field) {
            return instruction.op == Op::call && handler_.calls[instruction.index].uniform;
        }
        const Slot* objects = reg(instruction.in[0]);
        return std::count(objects, objects + count_, objects[0]) == static_cast<std::ptrdiff_t>(count_);
    }

    /// The same question has the same answer in every lane. If it fails, each lane is left to find that out.
    bool ask_once(const Instruction& instruction) {
        if (!perform_effect(call_, handler_, instruction, {registers_, lanes})) {
            call_.error.clear();
            return false;
        }
        const std::size_t answers =
            instruction.op == Op::call ? handler_.calls[instruction.index].function->outputs.size() : 1;
        for (Register out = instruction.out; out < instruction.out + answers; ++out) {
            std::fill_n(reg(out), lanes, Slot(reg(out)[0]));
        }
        return true;
    }

    Call& call_;
    const Handler& handler_;
    BehaviorGroup& group_;
    OwnerAddresses& owners_;
    Slot* registers_;
    std::vector<Fault>& faults_;
    Overwritten& overwritten_;

    std::uint32_t first_row_ = 0;
    std::uint32_t count_ = 0;
    /// For each lane, the first instruction that it runs again. Slots, so that they compare at the width of the data.
    alignas(64) std::array<Slot, lanes> resume_;
    std::uint32_t running_ = 0;
};

void take_back(World& world, const Overwritten& overwritten) {
    for (const auto& [address, number] : overwritten.numbers | std::views::reverse) {
        *address = number;
    }
    for (const auto& [object, field, value] : overwritten.values | std::views::reverse) {
        write_field(world, object, *field, value);
    }
    for (const auto& [address, stream] : overwritten.streams) {
        *address = stream;
    }
}

} // namespace

BlockVm::BlockVm(const Handler& handler) : handler_(&handler), registers_(handler.register_count) {
    for (const Constant& constant : handler.constants) {
        registers_[constant.reg].slots.fill(constant.value);
    }
    const auto is_handle = [](Register reg) { return reg < first_event_register; };
    for (const Instruction& instruction : handler.code) {
        const ArithmeticInfo* info = arithmetic_info(instruction.op);
        std::span<const Register> read = std::span(instruction.in).first(info != nullptr ? info->arity() : 0);
        if (instruction.op == Op::call) {
            read = handler.calls[instruction.index].arguments;
        } else if (instruction.op == Op::store_variable) {
            read = std::span(instruction.in).subspan(1, 1);
        } else if (instruction.op >= Op::load_field && instruction.op <= Op::store_foreign) {
            read = std::span(instruction.in).first(uses_owner_address(instruction) ? 0 : 1);
        }
        needs_handles_ = needs_handles_ || std::ranges::any_of(read, is_handle);
    }
}

const Instruction* BlockVm::run(Call& call, BehaviorGroup& group, OwnerAddresses& owners, std::uint32_t first_row,
                                std::span<const std::uint8_t> chosen, std::uint8_t wanted, std::vector<Fault>& faults) {
    for (std::uint32_t lane = 0; lane < chosen.size() && needs_handles_; ++lane) {
        registers_[self_register].slots[lane] = to_slot(group.selves[first_row + lane]);
        registers_[owner_register].slots[lane] = to_slot(group.owners[first_row + lane]);
    }
    faults.clear();
    overwritten_.numbers.clear();
    overwritten_.values.clear();
    overwritten_.streams.clear();
    Block block(call, *handler_, group, owners, reinterpret_cast<Slot*>(registers_.data()), faults, overwritten_);
    const Instruction* tied = with_widest_vectors([&] { return block.run(first_row, chosen, wanted); });
    if (tied != nullptr) {
        take_back(call.world, overwritten_);
        faults.clear();
    }
    std::ranges::sort(faults, {}, &Fault::row);
    return tied;
}

} // namespace pinwheel
