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

double length_of(double x, double y) {
    return arithmetic::sqrt(x * x + y * y, 0, 0);
}

} // namespace

void add_vectors(Table& table) {
    table.begin(Category::vectors);
    table.value("length", "Length", "How long a vector is.")
        .bound_as("vector.length")
        .takes({number("x"), number("y")})
        .gives({number("result")})
        .evaluates(evaluate_length)
        .calls(Reach::still, [](Call&, double x, double y) { return length_of(x, y); });
    table.value("distance", "Distance", "How far two points are apart.")
        .bound_as("vector.distance")
        .takes({number("x1"), number("y1"), number("x2"), number("y2")})
        .gives({number("result")})
        .evaluates(evaluate_distance)
        .calls(Reach::still,
               [](Call&, double x1, double y1, double x2, double y2) { return length_of(x2 - x1, y2 - y1); });
    table.value("normalize", "Normalize", "The vector of length 1 in the same direction; 0, 0 stays as it is.")
        .bound_as("vector.normalize")
        .takes({number("x"), number("y")})
        .gives({number("x"), number("y")})
        .evaluates(evaluate_normalize)
        .calls(Reach::still, [](Call&, double x, double y) {
            return std::tuple(arithmetic::divide(x, length_of(x, y), 0), arithmetic::divide(y, length_of(x, y), 0));
        });
    table.value("dot", "Dot product", "Above 0 if two vectors point the same way, and below if they point apart.")
        .bound_as("vector.dot")
        .takes({number("x1"), number("y1"), number("x2"), number("y2")})
        .gives({number("result")})
        .evaluates(evaluate_dot)
        .calls(Reach::still, [](Call&, double x1, double y1, double x2, double y2) { return x1 * x2 + y1 * y2; });
    table.value("angle", "Angle", "The degrees from pointing right to a vector, clockwise, from -180 to 180.")
        .bound_as("vector.angle")
        .takes({number("x"), number("y")})
        .gives({number("degrees")})
        .evaluates(evaluate_angle)
        .calls(Reach::still, [](Call&, double x, double y) { return arithmetic::atan2(y, x, 0); });
    table.value("direction", "Direction", "The vector with an angle and a length.")
        .bound_as("vector.direction")
        .takes({number("degrees"), number("length", 1)})
        .gives({number("x"), number("y")})
        .evaluates(evaluate_direction)
        .calls(Reach::still, [](Call&, double degrees, double length) {
            const Vec2 way = trig::direction(degrees) * length;
            return std::tuple(way.x, way.y);
        });
    table.value("rotate", "Rotate vector", "A vector, turned clockwise.")
        .bound_as("vector.rotate")
        .takes({number("x"), number("y"), number("degrees")})
        .gives({number("x"), number("y")})
        .evaluates(evaluate_rotate)
        .calls(Reach::still, [](Call&, double x, double y, double degrees) {
            const Vec2 turn = trig::direction(degrees);
            return std::tuple(x * turn.x + y * -turn.y, x * turn.y + y * turn.x);
        });
    table.value("sin", "Sin", "The sine of an angle.")
        .in_lua("math.sin(math.rad(degrees))")
        .takes({number("degrees")})
        .computes(Op::sin);
    table.value("cos", "Cos", "The cosine of an angle.")
        .in_lua("math.cos(math.rad(degrees))")
        .takes({number("degrees")})
        .computes(Op::cos);
    table.value("tan", "Tan", "The tangent of an angle; 0 where there is none.")
        .in_lua("math.tan(math.rad(degrees))")
        .takes({number("degrees")})
        .computes(Op::tan);
    table.value("asin", "Asin", "The degrees that have a sine, from -90 to 90.")
        .in_lua("math.deg(math.asin(value))")
        .takes({number("value")})
        .computes(Op::asin);
    table.value("acos", "Acos", "The degrees that have a cosine, from 0 to 180.")
        .in_lua("math.deg(math.acos(value))")
        .takes({number("value")})
        .computes(Op::acos);
}

} // namespace pinwheel::api
