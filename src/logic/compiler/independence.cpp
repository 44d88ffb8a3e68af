#include "logic/compiler/independence.h"

#include "logic/api/function.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

struct Writes {
    std::set<std::uint32_t> variables;
    std::set<std::uint32_t> fields;
};

/// What the instruction does that ties instances together; empty if nothing.
std::string_view tie_in(const Handler& handler, std::size_t at, const Writes& writes, std::optional<Symbol> own_asset) {
    const Instruction& instruction = handler.code[at];
    const bool on_owner = instruction.in[0] == owner_register;
    switch (instruction.op) {
    case Op::jump:
    case Op::jump_unless: return instruction.index <= at ? "loops" : "";
    case Op::later: return "waits";
    case Op::trace: return "is being watched";
    case Op::store_foreign: return "writes another behavior's variable";
    case Op::store_field: {
        const Field::Part part = fields()[instruction.index].part;
        if (part == Field::Part::presence || part == Field::Part::identity) {
            return "switches or renames an object";
        }
        return on_owner ? "" : "writes to another object";
    }
    case Op::load_field:
        return !on_owner && writes.fields.contains(instruction.index) ? "reads what other instances write" : "";
    case Op::load_foreign: {
        const Slot asset = std::ranges::find(handler.constants, instruction.in[2], &Constant::reg)->value;
        const bool written = from_slot<Symbol>(asset) == own_asset && writes.variables.contains(instruction.index);
        return written ? "reads what other instances write" : "";
    }
    case Op::call: {
        const Reach reach = handler.calls[instruction.index].function->reach;
        if (reach == Reach::ordered) {
            return "has an effect whose order shows";
        }
        return reach == Reach::places && !writes.fields.empty() ? "reads what other instances write" : "";
    }
    default: return "";
    }
}

} // namespace

void judge_independence(Handler& handler, const Program& program, const SymbolTable& symbols) {
    Writes writes;
    for (const Instruction& instruction : handler.code) {
        if (instruction.op == Op::store_variable) {
            writes.variables.insert(instruction.index);
        } else if (instruction.op == Op::store_field && instruction.in[0] == owner_register) {
            writes.fields.insert(instruction.index);
        }
    }
    handler.writes_owner = !writes.fields.empty();
    const std::optional<Symbol> own_asset = symbols.find(program.file);
    for (std::size_t at = 0; at < handler.code.size(); ++at) {
        if (const std::string_view tie = tie_in(handler, at, writes, own_asset); !tie.empty()) {
            handler.why_one_at_a_time = fmt::format("{} {}", in_quotes(program.nodes[handler.code[at].node].id), tie);
            return;
        }
    }
}

} // namespace pinwheel
