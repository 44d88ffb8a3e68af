// Each function moves its argument close to a point where the answer is known, sums a Taylor series there, and moves
// the result back. The moves and the leading terms are in `Wide`; the small tail of a series needs only doubles.
#include "base/trig.h"

#include "base/wide.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace pinwheel::trig {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr Wide half_pi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
/// The next 53 bits, for angles so near a multiple of pi/2 that the first 106 cancel.
constexpr double half_pi_rest = -0x1.f1976b7ed8fbcp-110;
constexpr Wide one_degree = half_pi / 90;
constexpr Wide log_of_two{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// `Count` coefficients of a series: `term(first)`, `term(first + step)` and so on.
template <std::size_t Count>
constexpr std::array<double, Count> coefficients(double (*term)(int), int first, int step) {
    std::array<double, Count> result{};
    for (double& coefficient : result) {
        coefficient = term(first);
        first += step;
    }
    return result;
}

constexpr double inverse(int n) {
    return 1.0 / n;
}

constexpr double inverse_factorial(int n) {
    double factorial = 1;
    for (int factor = 2; factor <= n; ++factor) {
        factorial *= factor;
    }
    return 1 / factorial;
}

template <std::size_t Count>
double polynomial(const std::array<double, Count>& lowest_first, double x) {
    double sum = 0;
    for (std::size_t i = Count; i-- > 0;) {
        sum = sum * x + lowest_first[i];
    }
    return sum;
}

double nearest_whole(double x) {
    return std::floor(x + 0.5);
}

// Sine and cosine

/// `quarters` right angles and `rest` radians, where `rest` is within about pi/4 of zero.
struct Angle {
    int quarters = 0;
    Wide rest;
};

int modulo_four(double whole) {
    return static_cast<int>(static_cast<std::int64_t>(whole) & 3);
}

Angle from_radians(double radians) {
    if (std::abs(radians) <= pi / 4) {
        return {0, radians};
    }
    if (std::abs(radians) > 1e12) {
        radians = std::fmod(radians, 2 * pi);
    }
    const double quarters = nearest_whole(radians * (2 / pi));
    const Wide roughly = radians - exact_product(quarters, half_pi.high);
    return {modulo_four(quarters), roughly - exact_product(quarters, half_pi.low) - quarters * half_pi_rest};
}

Wide small_sin(Wide x) {
    static constexpr auto tail = coefficients<8>(inverse_factorial, 3, 2);
    const double square = x.high * x.high;
    return exact_sum(x.high, x.low * (1 - square / 2) - x.high * square * polynomial(tail, -square));
}

Wide small_cos(Wide x) {
    static constexpr auto tail = coefficients<8>(inverse_factorial, 4, 2);
    const double square = x.high * x.high;
    const Wide leading = 1 - exact_product(x.high, x.high / 2);
    return exact_sum(leading.high, leading.low - x.high * x.low + square * square * polynomial(tail, -square));
}

Wide sine_of(Angle angle) {
    const Wide value = angle.quarters % 2 == 0 ? small_sin(angle.rest) : small_cos(angle.rest);
    return angle.quarters % 4 < 2 ? value : -value;
}

Wide cosine_of(Angle angle) {
    return sine_of({angle.quarters + 1, angle.rest});
}

// Arc tangent

/// atan(k/8) for k from 0 to 8, by Euler's series, which unlike Taylor's converges quickly up to 1.
constexpr std::array<Wide, 9> atan_of_eighths = [] {
    std::array<Wide, 9> table{};
    double x = 0;
    for (Wide& sum : table) {
        const Wide ratio = Wide(x * x) / (1 + x * x);
        Wide term = Wide(x) / (1 + x * x);
        for (int n = 1; n <= 80; ++n) {
            sum = sum + term;
            term = term * ratio * (2 * n) / (2 * n + 1);
        }
        x += 0.125;
    }
    return table;
}();

/// For `x` from 0 to 1.
Wide small_atan(Wide x) {
    static constexpr auto tail = coefficients<7>(inverse, 3, 2);
    const double eighths = nearest_whole(x.high * 8);
    const double known = eighths / 8;
    const Wide rest = (x - known) / (1 + x * known);
    const double square = rest.high * rest.high;
    return atan_of_eighths[static_cast<std::size_t>(eighths)] + rest - rest.high * square * polynomial(tail, -square);
}

/// The angle of a point on the first quarter of the unit circle.
Wide angle_of(Wide sine, Wide cosine) {
    return sine.high <= cosine.high ? small_atan(sine / cosine) : half_pi - small_atan(cosine / sine);
}

/// sqrt(1 - x * x)
Wide other_leg(double x) {
    const Wide square = 1 - exact_product(x, x);
    const double root = std::sqrt(square.high);
    return root == 0 ? Wide() : exact_sum(root, (square - exact_product(root, root)).high / (2 * root));
}

// Powers and logarithms

/// `mantissa * 2^exponent`, with the mantissa between sqrt(1/2) and sqrt(2).
struct Split {
    double mantissa = 1;
    int exponent = 0;
};

/// For exponents from -1022 to 1023.
double power_of_two(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

/// For finite `x` above zero.
Split split(double x) {
    const int boost = x < std::numeric_limits<double>::min() ? 64 : 0;
    const auto bits = std::bit_cast<std::uint64_t>(x * power_of_two(boost));
    const int exponent = static_cast<int>(bits >> 52) - 1023 - boost;
    const auto mantissa = std::bit_cast<double>((bits << 12 >> 12) | std::bit_cast<std::uint64_t>(1.0));
    return mantissa < std::numbers::sqrt2 ? Split{mantissa, exponent} : Split{mantissa / 2, exponent + 1};
}

/// `x * 2^exponent`. In two steps, of which only the second can overflow or round.
double scaled(double x, int exponent) {
    const Split parts = split(x);
    const int total = std::clamp(parts.exponent + exponent, -2000, 2000);
    return parts.mantissa * power_of_two(total / 2) * power_of_two(total - total / 2);
}

double wide_exp(Wide x) {
    static constexpr auto tail = coefficients<13>(inverse_factorial, 2, 1);
    const double doublings = nearest_whole(x.high * std::numbers::log2e);
    const Wide rest = x - log_of_two * doublings;
    const Wide sum = 1 + rest + rest.high * (rest.low + rest.high * polynomial(tail, rest.high));
    return scaled(sum.high, static_cast<int>(doublings));
}

/// log(m) = 2 atanh((m - 1) / (m + 1)). Three terms are wide because `pow` multiplies the error by up to 700.
Wide wide_log(double x) {
    static constexpr auto tail = coefficients<11>(inverse, 7, 2);
    constexpr Wide third = Wide(1) / 3;
    constexpr Wide fifth = Wide(1) / 5;
    const auto [mantissa, exponent] = split(x);
    const Wide s = (mantissa - 1) / exact_sum(mantissa, 1);
    const Wide square = s * s;
    const Wide atanh = s + s * square * (third + square * (fifth + square.high * polynomial(tail, square.high)));
    return log_of_two * exponent + atanh + atanh;
}

/// Past this, e^x is zero or infinite.
constexpr double exp_range = 750;

double whole_power(double base, int exponent) {
    const Split parts = split(base);
    Wide product = 1;
    const auto count = static_cast<std::uint32_t>(std::abs(exponent));
    for (std::uint32_t bit = std::bit_floor(count); bit != 0; bit /= 2) {
        product = product * product;
        if ((count & bit) != 0) {
            product = product * parts.mantissa;
        }
    }
    return scaled((exponent < 0 ? 1 / product : product).high, parts.exponent * exponent);
}

/// For a base without a sign, and an exponent that is neither zero nor NaN.
double positive_power(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    const double extreme = (base > 1) == (exponent > 0) ? infinity : 0;
    if (base == 0 || base == infinity) {
        return extreme;
    }
    if (std::abs(exponent) <= 1024 && exponent == std::floor(exponent)) {
        return whole_power(base, static_cast<int>(exponent));
    }
    if (exponent == 0.5) {
        return std::sqrt(base);
    }
    const Wide logarithm = wide_log(base);
    return std::abs(logarithm.high * exponent) > exp_range ? extreme : wide_exp(logarithm * exponent);
}

} // namespace

double sin(double radians) {
    if (!std::isfinite(radians)) {
        return not_a_number;
    }
    return radians == 0 ? radians : sine_of(from_radians(radians)).high;
}

double cos(double radians) {
    return std::isfinite(radians) ? cosine_of(from_radians(radians)).high : not_a_number;
}

double tan(double radians) {
    if (!std::isfinite(radians)) {
        return not_a_number;
    }
    const Angle angle = from_radians(radians);
    return radians == 0 ? radians : (sine_of(angle) / cosine_of(angle)).high;
}

double asin(double sine) {
    if (std::isnan(sine) || std::abs(sine) > 1) {
        return not_a_number;
    }
    return std::copysign(angle_of(std::abs(sine), other_leg(sine)).high, sine);
}

double acos(double cosine) {
    if (std::isnan(cosine) || std::abs(cosine) > 1) {
        return not_a_number;
    }
    const Wide angle = angle_of(other_leg(cosine), std::abs(cosine));
    return (cosine < 0 ? half_pi + half_pi - angle : angle).high;
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return not_a_number;
    }
    const double across = std::abs(x);
    const double up = std::abs(y);
    Wide angle;
    if (up < across) {
        angle = small_atan(up / across);
    } else if (up > across) {
        angle = half_pi - small_atan(across / up);
    } else if (up != 0) {
        angle = atan_of_eighths.back();
    }
    return std::copysign((std::signbit(x) ? half_pi + half_pi - angle : angle).high, y);
}

Vec2 direction(double degrees) {
    if (!std::isfinite(degrees)) {
        return {not_a_number, not_a_number};
    }
    // Unlike in radians, taking away whole turns and right angles loses nothing.
    const double within_turn = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360);
    const double quarters = nearest_whole(within_turn / 90);
    const Angle angle{modulo_four(quarters), one_degree * (within_turn - quarters * 90)};
    // Adding zero turns -0 into 0.
    return {cosine_of(angle).high + 0.0, sine_of(angle).high + 0.0};
}

double exp(double x) {
    return std::isnan(x) ? not_a_number : wide_exp(std::clamp(x, -exp_range, exp_range));
}

double log(double x) {
    if (std::isnan(x) || x < 0) {
        return not_a_number;
    }
    if (x == 0) {
        return -infinity;
    }
    return x == infinity ? x : wide_log(x).high;
}

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    const bool whole = exponent == std::floor(exponent);
    if (std::isnan(base) || std::isnan(exponent) || (base < 0 && std::isfinite(base) && !whole)) {
        return not_a_number;
    }
    const double magnitude = positive_power(std::abs(base), exponent);
    const bool odd = whole && exponent / 2 != std::floor(exponent / 2);
    return odd ? std::copysign(magnitude, base) : magnitude;
}

} // namespace pinwheel::trig
