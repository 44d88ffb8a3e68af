#include "logic/vm/program.h"

#include "logic/api/function.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

class Listing {
public:
    Listing(const Program& program, const Handler& handler, const SymbolTable& symbols)
        : program_(program), handler_(handler), symbols_(symbols) {}

    std::string text() const {
        std::string text = program_.nodes[handler_.node].id + ": ";
        text += handler_.why_one_at_a_time.empty() ? "in blocks" : "one at a time, as " + handler_.why_one_at_a_time;
        for (std::size_t i = 0; i < handler_.code.size(); ++i) {
            const Instruction& instruction = handler_.code[i];
            text += fmt::format("\n{:>4} {}", instruction.is_target ? fmt::format("{}:", i) : "", line(instruction));
        }
        return text + '\n';
    }

private:
    std::string name(Register reg) const {
        const auto constant = std::ranges::find(handler_.constants, reg, &Constant::reg);
        if (constant == handler_.constants.end()) {
            return reg == self_register ? "self" : reg == owner_register ? "owner" : fmt::format("r{}", reg);
        }
        return is_symbol(constant->kind) ? in_quotes(symbols_.text(from_slot<Symbol>(constant->value)))
                                         : number_text(constant->value);
    }

    std::string names(std::span<const Register> registers) const {
        std::string text;
        for (const Register reg : registers) {
            text += (text.empty() ? "" : ", ") + name(reg);
        }
        return text;
    }

    /// The variable or field that a load or store names.
    std::string place(const Instruction& at) const {
        if (at.op == Op::load_variable || at.op == Op::store_variable) {
            return program_.variables[at.index].name;
        }
        if (at.op == Op::load_field || at.op == Op::store_field) {
            return name(at.in[0]) + '.' + fields()[at.index].property.name;
        }
        return fmt::format("{}.{}[{}]", name(at.in[0]), name(at.in[2]), at.index);
    }

    std::string line(const Instruction& at) const {
        switch (at.op) {
        case Op::load_variable:
        case Op::load_field:
        case Op::load_foreign: return name(at.out) + " = " + place(at);
        case Op::store_variable:
        case Op::store_field:
        case Op::store_foreign: return place(at) + " = " + name(at.in[1]);
        case Op::draw: return name(at.out) + " = draw";
        case Op::call: {
            const CallSite& site = handler_.calls[at.index];
            return fmt::format("{}{}({})", site.function->outputs.empty() ? "" : name(at.out) + " = ",
                               site.function->name, names(site.arguments));
        }
        case Op::jump: return fmt::format("jump {}", at.index);
        case Op::jump_unless: return fmt::format("jump {} unless {}", at.index, name(at.in[0]));
        case Op::later: return fmt::format("go on at {} after {}", at.index, name(at.in[0]));
        case Op::trace: return "trace " + program_.nodes[at.node].id;
        case Op::end: return "end";
        default: {
            const ArithmeticInfo& info = *arithmetic_info(at.op);
            return fmt::format("{} = {} {}", name(at.out), info.name, names(std::span(at.in).first(info.arity())));
        }
        }
    }

    const Program& program_;
    const Handler& handler_;
    const SymbolTable& symbols_;
};

} // namespace

std::span<const ArithmeticInfo> arithmetic_ops() {
#define PINWHEEL_DESCRIBE(operation, name, kinds, result) {Op::operation, name, kinds, arithmetic::operation},
    static constexpr auto table = std::to_array<ArithmeticInfo>({PINWHEEL_ARITHMETIC(PINWHEEL_DESCRIBE)});
#undef PINWHEEL_DESCRIBE
    return table;
}

const ArithmeticInfo* arithmetic_info(Op op) {
    const auto index = static_cast<std::size_t>(op);
    return index < arithmetic_ops().size() ? &arithmetic_ops()[index] : nullptr;
}

std::string describe_tie(const Program& program, const Instruction& instruction) {
    constexpr auto phrases = std::to_array<std::string_view>(
        {"", "reads what other instances write", "reads what other instances write", "has an effect whose order shows",
         "writes to another object", "writes another behavior's variable", "switches or renames an object", "waits",
         "loops", "is being watched"});
    return fmt::format("{} {}", in_quotes(program.nodes[instruction.node].id),
                       phrases[static_cast<std::size_t>(instruction.tie)]);
}

std::string disassemble(const Program& program, const SymbolTable& symbols) {
    std::string text;
    for (const Handler& handler : program.handlers) {
        text += Listing(program, handler, symbols).text();
    }
    return text;
}

} // namespace pinwheel
