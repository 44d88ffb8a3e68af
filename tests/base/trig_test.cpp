#include "base/trig.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>

namespace pinwheel {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// The C library in extended precision stands in for the truth.
using Exact = long double;

double ulps_off(double actual, Exact truth) {
    const double rounded = std::abs(static_cast<double>(truth));
    return static_cast<double>(std::abs(actual - truth) / (std::nextafter(rounded, infinity) - rounded));
}

double between(std::mt19937_64& random, double low, double high) {
    return low + (high - low) * (static_cast<double>(random() >> 11) * 0x1p-53);
}

/// The worst of `error(x)` over a range.
template <typename Error>
double worst(double low, double high, Error error) {
    std::mt19937_64 random(1);
    double most = 0;
    for (int i = 0; i < 20'000; ++i) {
        const double off = error(between(random, low, high));
        most = std::isnan(off) ? infinity : std::max(most, off);
    }
    return most;
}

TEST(Trig, SineCosineAndTangentAreWithinOneUlp) {
    for (const double range : {1e-9, 1.0, 7.0, 1e4, 1e12}) {
        EXPECT_LT(worst(-range, range, [](double x) { return ulps_off(trig::sin(x), std::sin(Exact{x})); }), 1);
        EXPECT_LT(worst(-range, range, [](double x) { return ulps_off(trig::cos(x), std::cos(Exact{x})); }), 1);
        EXPECT_LT(worst(-range, range, [](double x) { return ulps_off(trig::tan(x), std::tan(Exact{x})); }), 1);
    }
}

TEST(Trig, SineKeepsItsPrecisionBesideItsZeros) {
    const auto error = [](double turns) {
        const double x = std::floor(turns) * trig::pi;
        return ulps_off(trig::sin(x), std::sin(Exact{x}));
    };
    EXPECT_LT(worst(1, 1e6, error), 1);
}

TEST(Trig, HugeAnglesStillLieOnTheUnitCircle) {
    for (const double x : {2e12, -1e19, 1e300, std::numeric_limits<double>::max()}) {
        EXPECT_NEAR(std::hypot(trig::sin(x), trig::cos(x)), 1, 1e-15);
    }
}

TEST(Trig, InverseFunctionsAreWithinTheirBounds) {
    for (const auto& [low, high] : {std::pair{-1.0, 1.0}, {-1e-6, 1e-6}, {0.999999, 1.0}}) {
        EXPECT_LT(worst(low, high, [](double x) { return ulps_off(trig::asin(x), std::asin(Exact{x})); }), 1);
        EXPECT_LT(worst(low, high, [](double x) { return ulps_off(trig::acos(x), std::acos(Exact{x})); }), 1);
    }
    for (const double x : {-300.0, -0.7, 0.01, 3.0, 1e200}) {
        EXPECT_LT(worst(-5, 5, [&](double y) { return ulps_off(trig::atan2(y, x), std::atan2(Exact{y}, x)); }), 2);
    }
}

TEST(Trig, ExpLogAndPowAreWithinOneUlp) {
    for (const auto& [low, high] : {std::pair{-1.0, 1.0}, {-745.0, 709.0}}) {
        EXPECT_LT(worst(low, high, [](double x) { return ulps_off(trig::exp(x), std::exp(Exact{x})); }), 1);
    }
    for (const auto& [low, high] : {std::pair{0.0, 3.0}, {0.999, 1.001}, {0.0, 1e300}, {1e-320, 1e-310}}) {
        EXPECT_LT(worst(low, high, [](double x) { return ulps_off(trig::log(x), std::log(Exact{x})); }), 1);
    }
    for (const double y : {-200.5, -7.0, 0.3, 2.2, 100.0, 230.1}) {
        EXPECT_LT(worst(0.05, 20, [&](double x) { return ulps_off(trig::pow(x, y), std::pow(Exact{x}, y)); }), 1);
    }
}

TEST(Trig, WholePowersAreExact) {
    for (std::int64_t base = -20; base <= 20; ++base) {
        std::int64_t power = 1;
        for (int exponent = 0; exponent <= 12; ++exponent, power *= base) {
            EXPECT_EQ(trig::pow(static_cast<double>(base), exponent), static_cast<double>(power));
        }
    }
    EXPECT_EQ(trig::pow(10, 22), 1e22);
    EXPECT_EQ(trig::pow(10, -3), 0.001);
    EXPECT_EQ(trig::pow(2, 1023), 0x1p1023);
    EXPECT_EQ(trig::pow(2, 1024), infinity);
    EXPECT_EQ(trig::pow(2, -1074), 0x1p-1074);
}

TEST(Trig, DirectionIsExactAtRightAngles) {
    constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    for (int quarters = -9; quarters <= 9; ++quarters) {
        const Vec2 actual = trig::direction(90.0 * quarters);
        EXPECT_EQ(actual, axes[static_cast<std::size_t>(quarters & 3)]);
        EXPECT_FALSE(std::signbit(quarters % 2 == 0 ? actual.y : actual.x));
    }
    EXPECT_EQ(trig::direction(30).y, 0.5);
    EXPECT_EQ(trig::direction(360e12 + 60).x, 0.5);
}

TEST(Trig, DirectionAgreesWithRadians) {
    const auto error = [](double degrees) {
        const Exact radians = degrees * std::numbers::pi_v<Exact> / 180;
        const Vec2 actual = trig::direction(degrees);
        return static_cast<double>(std::hypot(actual.x - std::cos(radians), actual.y - std::sin(radians)));
    };
    EXPECT_LT(worst(-1000, 1000, error), 2e-16);
}

void expect_like_c(double actual, double expected) {
    if (std::isnan(expected) || std::isinf(expected) || expected == 0) {
        EXPECT_EQ(std::bit_cast<std::uint64_t>(actual),
                  std::bit_cast<std::uint64_t>(std::isnan(expected) ? not_a_number : expected));
    } else {
        EXPECT_DOUBLE_EQ(actual, expected);
    }
}

TEST(Trig, SpecialValuesGiveWhatCGives) {
    constexpr std::array values{0.0,    -0.0, 1.0,   -1.0,   0.5,      -0.5,      2.0,          -2.0,         3.0,
                                5e-324, -3.0, 1e308, -1e308, infinity, -infinity, not_a_number, -not_a_number};
    for (const double x : values) {
        SCOPED_TRACE(x);
        if (std::abs(x) != 1e308) {
            expect_like_c(trig::sin(x), std::sin(x));
            expect_like_c(trig::cos(x), std::cos(x));
            expect_like_c(trig::tan(x), std::tan(x));
        }
        expect_like_c(trig::asin(x), std::asin(x));
        expect_like_c(trig::acos(x), std::acos(x));
        expect_like_c(trig::exp(x), std::exp(x));
        expect_like_c(trig::log(x), std::log(x));
        for (const double y : values) {
            SCOPED_TRACE(y);
            expect_like_c(trig::atan2(y, x), std::atan2(y, x));
            expect_like_c(trig::pow(x, y), std::pow(x, y));
        }
    }
}

} // namespace
} // namespace pinwheel
