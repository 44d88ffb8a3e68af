// The instructions that reach into the world, for one instance. Both of the VM's modes come here for them.
#pragma once

#include "logic/api/call.h"
#include "logic/vm/program.h"

namespace pinwheel {

/// A pulse that could not go on.
struct Fault {
    std::uint32_t row;
    /// An index into `Program::nodes`.
    std::uint32_t node;
    std::string message;
};

/// One instance's registers, which lie `stride` slots apart.
struct Registers {
    Slot* first;
    std::size_t stride;

    Slot& operator[](Register reg) const { return first[reg * stride]; }
};

/// Carries out a load or store of a field or foreign variable, or a call. If that fails it returns false, with the
/// reason in `call.error`.
bool perform_effect(Call& call, const Handler& handler, const Instruction& instruction, Registers registers);

} // namespace pinwheel
