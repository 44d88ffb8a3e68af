// Numbers of about 106 bits, as unevaluated sums of two doubles. They carry the rounding errors of a calculation
// along, so that it is rounded only once, at the end. All of it relies on the compiler not fusing `a * b + c`.
#pragma once

namespace pinwheel {

/// `high` is the value rounded to a double, and `low` what that leaves. Magnitudes must stay below 1e290.
struct Wide {
    double high = 0;
    double low = 0;

    constexpr Wide(double rounded = 0, double rest = 0) : high(rounded), low(rest) {}
};

constexpr Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double b_taken = sum - a;
    return {sum, (a - (sum - b_taken)) + (b - b_taken)};
}

/// Dekker's method: halves of 26 bits multiply without rounding.
constexpr Wide exact_product(double a, double b) {
    constexpr auto upper_half = [](double value) {
        const double shifted = value * (0x1p27 + 1);
        return shifted - (shifted - value);
    };
    const double a1 = upper_half(a);
    const double a2 = a - a1;
    const double b1 = upper_half(b);
    const double b2 = b - b1;
    const double product = a * b;
    return {product, (((a1 * b1 - product) + a1 * b2) + a2 * b1) + a2 * b2};
}

constexpr Wide operator-(Wide a) {
    return {-a.high, -a.low};
}

constexpr Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr Wide operator-(Wide a, Wide b) {
    return a + -b;
}

constexpr Wide operator*(Wide a, Wide b) {
    const Wide product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr Wide operator/(Wide a, Wide b) {
    const double guess = a.high / b.high;
    return exact_sum(guess, (a - b * guess).high / b.high);
}

} // namespace pinwheel
