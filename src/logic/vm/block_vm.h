// Runs a handler for a block of instances at once: a register is an array with a lane for each instance, and an
// instruction is a loop that the C++ compiler vectorises.
//
// The code only jumps forwards. A lane that takes a jump notes the target and sits out until the block gets there.
// Arithmetic runs on every lane regardless, which is harmless; only what is stored minds the lanes that sit out.
//
// A block is an attempt. If a lane meets a `Tie`, all that the block has done is taken back, and its instances can then
// run in turn. So a rare effect, such as a Destroy under a branch, slows only the block in which it happens.
#pragma once

#include "logic/vm/effects.h"
#include "logic/vm/owner_addresses.h"

namespace pinwheel {

struct alignas(64) Lanes {
    std::array<Slot, block_lanes> slots;
};

/// What a block has overwritten, for as long as it may yet meet a tie.
struct Overwritten {
    struct Value {
        Entity object;
        const Field* field;
        Slot value;
    };

    std::vector<std::pair<Slot*, Slot>> numbers;
    std::vector<Value> values;
    std::vector<std::pair<Random*, Random>> streams;
};

class BlockVm {
public:
    /// The handler must be one that can run in blocks, for an event with no outputs.
    explicit BlockVm(const Handler& handler);

    /// One block: a pulse for each row from `first_row` on whose entry in `chosen` is `wanted`. Sets `faults`, in order
    /// of rows. If that meets a tie, it changes nothing and returns the instruction. The caller tells the index of
    /// solids of what has moved.
    const Instruction* run(Call& call, BehaviorGroup& group, OwnerAddresses& owners, std::uint32_t first_row,
                           std::span<const std::uint8_t> chosen, std::uint8_t wanted, std::vector<Fault>& faults);

private:
    const Handler* handler_;
    /// Whether any instruction needs the handles in the first two registers.
    bool needs_handles_ = false;
    std::vector<Lanes> registers_;
    Overwritten overwritten_;
};

} // namespace pinwheel
