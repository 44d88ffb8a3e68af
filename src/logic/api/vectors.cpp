// A vector is two numbers, x and y. Angles are in degrees, clockwise from the right, as rotations are.

#include "logic/api/table.h"
#include "logic/compiler/lowering.h"

namespace pinwheel::api {
namespace {

/// Arithmetic on a node's inputs, which stays in the VM's fast instructions.
class Terms {
public:
    explicit Terms(Lowering& node) : code_(node.code()), inputs_(node.all_inputs()) {}

    Register operator[](std::size_t input) const { return inputs_[input]; }
    Register operator()(Op op, Register a, Register b = 0) const { return code_.compute(op, {a, b}); }

    Register dot(Register ax, Register ay, Register bx, Register by) const {
        const Register across = code_.compute(Op::multiply, {ax, bx});
        return code_.compute(Op::add, {across, code_.compute(Op::multiply, {ay, by})});
    }

    Register length(Register x, Register y) const { return code_.compute(Op::sqrt, {dot(x, y, x, y)}); }

private:
    CodeBuilder& code_;
    std::vector<Register> inputs_;
};

Register evaluate_length(Lowering& node, std::size_t /*output*/) {
    const Terms terms(node);
    return terms.length(terms[0], terms[1]);
}

Register evaluate_distance(Lowering& node, std::size_t /*output*/) {
    const Terms terms(node);
    const Register across = terms(Op::subtract, terms[2], terms[0]);
    return terms.length(across, terms(Op::subtract, terms[3], terms[1]));
}

Register evaluate_normalize(Lowering& node, std::size_t output) {
    const Terms terms(node);
    return terms(Op::divide, terms[output], terms.length(terms[0], terms[1]));
}

Register evaluate_dot(Lowering& node, std::size_t /*output*/) {
    const Terms terms(node);
    return terms.dot(terms[0], terms[1], terms[2], terms[3]);
}

Register evaluate_angle(Lowering& node, std::size_t /*output*/) {
    const Terms terms(node);
    return terms(Op::atan2, terms[1], terms[0]);
}

Register evaluate_direction(Lowering& node, std::size_t output) {
    const Terms terms(node);
    return terms(Op::multiply, terms(output == 0 ? Op::cos : Op::sin, terms[0]), terms[1]);
}

Register evaluate_rotate(Lowering& node, std::size_t output) {
    const Terms terms(node);
    const Register cosine = terms(Op::cos, terms[2]);
    const Register sine = terms(Op::sin, terms[2]);
    return output == 0 ? terms.dot(terms[0], terms[1], cosine, terms(Op::negate, sine))
                       : terms.dot(terms[0], terms[1], sine, cosine);
}

} // namespace

void add_vectors(Table& table) {
    table.begin(Category::vectors);
    table.value("length", "Length", "How long a vector is.")
        .takes({number("x"), number("y")})
        .gives({number("result")})
        .evaluates(evaluate_length);
    table.value("distance", "Distance", "How far two points are apart.")
        .takes({number("x1"), number("y1"), number("x2"), number("y2")})
        .gives({number("result")})
        .evaluates(evaluate_distance);
    table.value("normalize", "Normalize", "The vector of length 1 in the same direction; 0, 0 stays as it is.")
        .takes({number("x"), number("y")})
        .gives({number("x"), number("y")})
        .evaluates(evaluate_normalize);
    table.value("dot", "Dot product", "Above 0 if two vectors point the same way, and below if they point apart.")
        .takes({number("x1"), number("y1"), number("x2"), number("y2")})
        .gives({number("result")})
        .evaluates(evaluate_dot);
    table.value("angle", "Angle", "The degrees from pointing right to a vector, clockwise, from -180 to 180.")
        .takes({number("x"), number("y")})
        .gives({number("degrees")})
        .evaluates(evaluate_angle);
    table.value("direction", "Direction", "The vector with an angle and a length.")
        .takes({number("degrees"), number("length", 1)})
        .gives({number("x"), number("y")})
        .evaluates(evaluate_direction);
    table.value("rotate", "Rotate vector", "A vector, turned clockwise.")
        .takes({number("x"), number("y"), number("degrees")})
        .gives({number("x"), number("y")})
        .evaluates(evaluate_rotate);
    table.value("sin", "Sin", "The sine of an angle.").takes({number("degrees")}).computes(Op::sin);
    table.value("cos", "Cos", "The cosine of an angle.").takes({number("degrees")}).computes(Op::cos);
    table.value("tan", "Tan", "The tangent of an angle; 0 where there is none.")
        .takes({number("degrees")})
        .computes(Op::tan);
    table.value("asin", "Asin", "The degrees that have a sine, from -90 to 90.")
        .takes({number("value")})
        .computes(Op::asin);
    table.value("acos", "Acos", "The degrees that have a cosine, from 0 to 180.")
        .takes({number("value")})
        .computes(Op::acos);
}

} // namespace pinwheel::api
