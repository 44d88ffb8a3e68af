// The operations that only compute. Constant folding and both of the VM's modes run these same expressions, which is
// why they agree. None can fail: dividing by zero, and the root of a negative number, give 0.
#pragma once

#include "base/trig.h"
#include "sim/slot.h"

#include <cmath>

// X(operation, its name in formulas and listings, the kinds of its operands and result, the result from a, b and c).
// In the kinds, n is a number and b a boolean. Angles are in degrees.
// clang-format off
#define PINWHEEL_ARITHMETIC(X) \
    X(copy, "copy", "n:n", a) \
    X(add, "add", "nn:n", a + b) \
    X(subtract, "subtract", "nn:n", a - b) \
    X(multiply, "multiply", "nn:n", (a) * b) \
    X(divide, "divide", "nn:n", b == 0 ? 0 : a / b) \
    X(modulo, "modulo", "nn:n", floored_modulo(a, b)) \
    X(power, "pow", "nn:n", real_power(a, b)) \
    X(negate, "negate", "n:n", -a) \
    X(abs, "abs", "n:n", std::abs(a)) \
    X(sign, "sign", "n:n", to_slot(a > 0) - to_slot(a < 0)) \
    X(min, "min", "nn:n", b < a ? b : a) \
    X(max, "max", "nn:n", b > a ? b : a) \
    X(clamp, "clamp", "nnn:n", a < b ? b : a > c ? c : a) \
    X(sqrt, "sqrt", "n:n", std::sqrt(a > 0 ? a : 0)) \
    X(floor, "floor", "n:n", std::floor(a)) \
    X(ceil, "ceil", "n:n", std::ceil(a)) \
    X(round, "round", "n:n", std::round(a)) \
    X(sin, "sin", "n:n", trig::direction(a).y) \
    X(cos, "cos", "n:n", trig::direction(a).x) \
    X(tan, "tan", "n:n", tangent(a)) \
    X(asin, "asin", "n:n", trig::asin(a < -1 ? -1 : a > 1 ? 1 : a) * 180 / trig::pi) \
    X(acos, "acos", "n:n", trig::acos(a < -1 ? -1 : a > 1 ? 1 : a) * 180 / trig::pi) \
    X(atan2, "atan2", "nn:n", trig::atan2(a, b) * 180 / trig::pi) \
    X(less, "less", "nn:b", to_slot(a < b)) \
    X(at_most, "at_most", "nn:b", to_slot(a <= b)) \
    X(greater, "greater", "nn:b", to_slot(a > b)) \
    X(at_least, "at_least", "nn:b", to_slot(a >= b)) \
    X(equal, "equal", "nn:b", to_slot(a == b)) \
    X(unequal, "unequal", "nn:b", to_slot(a != b)) \
    X(both, "and", "bb:b", (a) * b) \
    X(either, "or", "bb:b", b > a ? b : a) \
    X(opposite, "not", "b:b", 1 - a) \
    X(choose, "if", "bnn:n", a != 0 ? b : c)
// clang-format on

namespace pinwheel {

/// Has the sign of `divisor`, so that counting down wraps round like counting up.
inline double floored_modulo(double number, double divisor) {
    const double rest = divisor == 0 ? 0 : std::fmod(number, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

/// 0 where it has no value.
inline double tangent(double degrees) {
    const Vec2 direction = trig::direction(degrees);
    return direction.x == 0 ? 0 : direction.y / direction.x;
}

inline double real_power(double base, double exponent) {
    const bool has_value = base == 0 ? exponent >= 0 : base > 0 || exponent == std::floor(exponent);
    return has_value ? trig::pow(base, exponent) : 0;
}

namespace arithmetic {

#define PINWHEEL_DEFINE(operation, name, kinds, result)                                                                \
    inline Slot operation([[maybe_unused]] Slot a, [[maybe_unused]] Slot b, [[maybe_unused]] Slot c) {                 \
        return result;                                                                                                 \
    }
PINWHEEL_ARITHMETIC(PINWHEEL_DEFINE)
#undef PINWHEEL_DEFINE

} // namespace arithmetic
} // namespace pinwheel
