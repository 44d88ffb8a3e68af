// Runs a handler for a block of instances at once: a register is an array with a lane for each instance, and an
// instruction is a loop that the C++ compiler vectorises.
//
// The code only jumps forwards. A lane that takes a jump notes the target and sits out until the block gets there.
// Arithmetic runs on every lane regardless, which is harmless; only what is stored minds the lanes that sit out.
#pragma once

#include "logic/vm/effects.h"
#include "logic/vm/owner_addresses.h"

namespace pinwheel {

struct alignas(64) Lanes {
    std::array<Slot, block_lanes> slots;
};

class BlockVm {
public:
    /// The handler must be one that can run in blocks, for an event with no outputs.
    explicit BlockVm(const Handler& handler);

    /// A pulse for each row whose entry in `chosen` is `wanted`. Adds to `faults` in order of rows.
    void run(Call& call, BehaviorGroup& group, OwnerAddresses& owners, std::span<const std::uint8_t> chosen,
             std::uint8_t wanted, std::vector<Fault>& faults);

private:
    const Handler* handler_;
    /// Whether any instruction needs the handles in the first two registers.
    bool needs_handles_ = false;
    std::vector<Lanes> registers_;
};

} // namespace pinwheel
