#include "logic/api/table.h"
#include "logic/compiler/lowering.h"
#include "logic/graph/formula.h"

#include <algorithm>
#include <cmath>

namespace pinwheel::api {
namespace {

std::string derive_expression(const NodeSource& source, Signature& signature) {
    Result<Formula> formula = parse_formula(source.record["formula"].text("0"), source.variables);
    if (!formula) {
        return formula.problem().message;
    }
    signature.inputs = std::move(formula->inputs);
    signature.outputs[0].kind = formula->terms.back().kind;
    return {};
}

Register evaluate_expression(Lowering& node, std::size_t /*output*/) {
    const Result<Formula> formula = parse_formula(node.setting("formula").text(), node.variables());
    CodeBuilder& code = node.code();
    std::vector<Register> values;
    for (const Formula::Term& term : formula->terms) {
        std::array<Register, 3> operands{};
        switch (term.role) {
        case Formula::Role::constant: values.push_back(code.constant(term.constant)); break;
        case Formula::Role::variable: values.push_back(node.load(node.scope().variables[term.index])); break;
        case Formula::Role::input: values.push_back(node.input(formula->inputs[term.index].name)); break;
        case Formula::Role::operation:
            for (std::size_t i = 0; i < arithmetic_info(term.op)->arity(); ++i) {
                operands[i] = values[term.operands[i]];
            }
            values.push_back(code.compute(term.op, operands));
            break;
        }
    }
    return values.back();
}

Register evaluate_compare(Lowering& node, std::size_t /*output*/) {
    const Register a = node.input("a");
    return node.code().compute(*comparison_op(node.setting("is").text()), {a, node.input("b")});
}

Register evaluate_random(Lowering& node, std::size_t /*output*/) {
    CodeBuilder& code = node.code();
    const Register least = node.input("min");
    const Register span = code.compute(Op::subtract, {node.input("max"), least});
    return code.compute(Op::add, {least, code.compute(Op::multiply, {node.draw(), span})});
}

Color mix_colors(Color a, Color b, double share) {
    const double within = share > 0 ? std::min(share, 1.0) : 0;
    const auto channel = [&](std::uint8_t Color::* part) {
        return static_cast<std::uint8_t>(std::round(a.*part + (b.*part - a.*part) * within));
    };
    return {channel(&Color::r), channel(&Color::g), channel(&Color::b), channel(&Color::a)};
}

Register evaluate_mix(Lowering& node, std::size_t /*output*/) {
    const std::vector<Register> values = node.all_inputs();
    return mix(node, node.signature().outputs[0].kind, values[0], values[1], values[2]);
}

} // namespace

Register mix(Lowering& node, Kind kind, Register a, Register b, Register share) {
    CodeBuilder& code = node.code();
    if (kind == Kind::color) {
        return code.call(*find_function("mix"), {a, b, share});
    }
    // In this form it is exactly `b` at the end.
    const Register rest = code.compute(Op::multiply, {a, code.compute(Op::subtract, {code.constant(1), share})});
    return code.compute(Op::add, {rest, code.compute(Op::multiply, {b, share})});
}

void add_maths(Table& table) {
    table.begin(Category::maths);

    table
        .value("expression", "Expression",
               "A formula such as vy + gravity * dt. A name that is no variable becomes an input.")
        .in_lua("vy + gravity * dt")
        .set_by({text("formula", "0")})
        .gives({number("result")})
        .derives(derive_expression)
        .evaluates(evaluate_expression);

    table.value("add", "Add", "a + b.").in_lua("a + b").takes({number("a"), number("b")}).computes(Op::add);
    table.value("subtract", "Subtract", "a - b.")
        .in_lua("a - b")
        .takes({number("a"), number("b")})
        .computes(Op::subtract);
    table.value("multiply", "Multiply", "a times b.")
        .in_lua("a * b")
        .takes({number("a"), number("b", 1)})
        .computes(Op::multiply);
    table.value("divide", "Divide", "a divided by b; 0 if b is 0.")
        .in_lua("a / b")
        .takes({number("a"), number("b", 1)})
        .computes(Op::divide);
    table.value("min", "Min", "The smaller of two numbers.")
        .in_lua("math.min(a, b)")
        .takes({number("a"), number("b")})
        .computes(Op::min);
    table.value("max", "Max", "The larger of two numbers.")
        .in_lua("math.max(a, b)")
        .takes({number("a"), number("b")})
        .computes(Op::max);
    table.value("abs", "Abs", "A number without its minus sign.")
        .in_lua("math.abs(value)")
        .takes({number("value")})
        .computes(Op::abs);
    table.value("round", "Round", "The nearest whole number.")
        .bound_as("math.round")
        .takes({number("value")})
        .computes(Op::round);
    table.value("floor", "Floor", "The next whole number down.")
        .in_lua("math.floor(value)")
        .takes({number("value")})
        .computes(Op::floor);
    table.value("ceil", "Ceil", "The next whole number up.")
        .in_lua("math.ceil(value)")
        .takes({number("value")})
        .computes(Op::ceil);
    table.value("sign", "Sign", "-1 for a negative number, 1 for a positive one, and else 0.")
        .bound_as("math.sign")
        .takes({number("value")})
        .computes(Op::sign);
    table.value("sqrt", "Sqrt", "The square root; 0 for a negative number.")
        .in_lua("math.sqrt(value)")
        .takes({number("value")})
        .computes(Op::sqrt);
    table.value("power", "Power", "a to the power of b.")
        .in_lua("a ^ b")
        .takes({number("a"), number("b", 2)})
        .computes(Op::power);
    table.value("modulo", "Modulo", "What is left of a after dividing by b, with the sign of b.")
        .in_lua("a % b")
        .takes({number("a"), number("b", 2)})
        .computes(Op::modulo);
    table.value("mix", "Mix", "The number or colour that lies a share of the way from a to b.")
        .in_lua("math.mix(a, b, share)")
        .takes({number("a"), number("b", 1), number("share", 0.5)})
        .gives({number("result")})
        .generic({"a", "b", "result"}, std::array{Kind::number, Kind::color})
        .evaluates(evaluate_mix)
        .calls(Reach::still, [](Call&, Color a, Color b, double share) { return mix_colors(a, b, share); });
    table.value("clamp", "Clamp", "Keeps a number between two others.")
        .bound_as("math.clamp")
        .takes({number("value"), number("min"), number("max", 1)})
        .computes(Op::clamp);

    table.value("random", "Random", "A number from min up to max, drawn once for each event or round of a loop.")
        .in_lua("min + math.random() * (max - min)")
        .takes({number("min"), number("max", 1)})
        .gives({number("value")})
        .evaluates(evaluate_random);

    table.value("compare", "Compare", "Whether a is less than, equal to or greater than b.")
        .in_lua("a > b")
        .set_by({text("is", ">").one_of({"<", "<=", "==", "!=", ">=", ">"})})
        .takes({number("a"), number("b")})
        .gives({boolean("result")})
        .evaluates(evaluate_compare);

    table.value("and", "And", "Whether both hold.")
        .in_lua("a and b")
        .takes({boolean("a"), boolean("b")})
        .computes(Op::both);
    table.value("or", "Or", "Whether at least one holds.")
        .in_lua("a or b")
        .takes({boolean("a"), boolean("b")})
        .computes(Op::either);
    table.value("not", "Not", "Turns yes into no, and no into yes.")
        .in_lua("not value")
        .takes({boolean("value")})
        .computes(Op::opposite);
}

} // namespace pinwheel::api
