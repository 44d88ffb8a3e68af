#include "logic/compiler/independence.h"

#include "logic/api/function.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

struct Writes {
    std::set<std::uint32_t> variables;
    std::set<std::uint32_t> fields;
};

Tie tie_in(const Handler& handler, std::size_t at, const Writes& writes, std::optional<Symbol> own_asset) {
    const Instruction& instruction = handler.code[at];
    const bool on_owner = instruction.in[0] == owner_register;
    switch (instruction.op) {
    case Op::jump:
    case Op::jump_unless: return instruction.index <= at ? Tie::loops : Tie::none;
    case Op::later: return Tie::waits;
    case Op::trace: return Tie::is_watched;
    case Op::store_foreign: return Tie::writes_variable;
    case Op::store_field: {
        const Field::Part part = fields()[instruction.index].part;
        if (part == Field::Part::presence || part == Field::Part::identity) {
            return Tie::switches;
        }
        return on_owner ? Tie::none : Tie::writes_object;
    }
    case Op::load_field: return !on_owner && writes.fields.contains(instruction.index) ? Tie::reads_objects : Tie::none;
    case Op::load_foreign: {
        const Slot asset = std::ranges::find(handler.constants, instruction.in[2], &Constant::reg)->value;
        const bool written = from_slot<Symbol>(asset) == own_asset && writes.variables.contains(instruction.index);
        return written ? Tie::reads : Tie::none;
    }
    case Op::call: {
        const Reach reach = handler.calls[instruction.index].function->reach;
        if (reach == Reach::ordered) {
            return Tie::effect;
        }
        return reach == Reach::still || writes.fields.empty() ? Tie::none
               : reach == Reach::given_places                 ? Tie::reads_objects
                                                              : Tie::reads;
    }
    default: return Tie::none;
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
    // Some pulses jump over what lies before this.
    std::uint32_t sure_from = 0;
    for (std::uint32_t at = 0; at < handler.code.size(); ++at) {
        Instruction& instruction = handler.code[at];
        instruction.tie = tie_in(handler, at, writes, own_asset);
        handler.ties_end = instruction.tie != Tie::none ? at + 1 : handler.ties_end;
        // A loop is left by a jump over its end, but is seldom skipped.
        const bool is_sure = at >= sure_from || instruction.tie >= Tie::loops;
        if (is_sure && instruction.tie > Tie::reads_objects && handler.why_one_at_a_time.empty()) {
            handler.why_one_at_a_time = describe_tie(program, instruction);
        }
        if (instruction.op == Op::jump || instruction.op == Op::jump_unless) {
            sure_from = std::max(sure_from, instruction.index);
        }
    }
}

} // namespace pinwheel
