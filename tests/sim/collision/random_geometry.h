// Shapes and rectangles for the collision tests.
#pragma once

#include "base/trig.h"
#include "sim/collision/shape.h"

#include <array>
#include <cstdint>
#include <limits>
#include <random>

namespace pinwheel::sample {

inline Shape box(Vec2 center, Vec2 size, double degrees = 0) {
    const Vec2 axis = trig::direction(degrees);
    return box_shape({axis, {-axis.y, axis.x}, center}, size);
}

inline Shape circle(Vec2 center, double radius) {
    return circle_shape({.origin = center}, radius);
}

enum class Scatter : std::uint8_t { even, tiles, mixed_sizes, long_level, tall_level, outliers, broken };

inline constexpr std::array scatters{Scatter::even,       Scatter::tiles,    Scatter::mixed_sizes, Scatter::long_level,
                                     Scatter::tall_level, Scatter::outliers, Scatter::broken};

class RandomGeometry {
public:
    explicit RandomGeometry(std::uint32_t seed) : random_(seed) {}

    std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(random_() % limit); }
    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(random_() >> 11) * 0x1p-53);
    }
    Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
    Vec2 direction() { return trig::direction(below(2) == 0 ? 90 * below(4) : between(0, 360)); }

    /// Near the origin: a circle, or an upright, rotated or sheared box.
    Shape shape() {
        const Vec2 center = point(30);
        const Vec2 size{between(1, 30), between(1, 30)};
        switch (below(4)) {
        case 0: return circle(center, size.x / 2);
        case 1: return box(center, size);
        case 2: return box(center, size, between(0, 360));
        default: return box_shape({point(1), point(1), center}, size);
        }
    }

    Rect rect(Scatter scatter) {
        const Vec2 center = point(200);
        switch (scatter) {
        case Scatter::even: break;
        case Scatter::tiles: return Rect::around({16.0 * below(20) - 160, 8.0 * below(40) - 160}, {16, 16});
        case Scatter::mixed_sizes: return Rect::around(center, {trig::exp(between(-6, 8)), trig::exp(between(-6, 8))});
        case Scatter::long_level: return Rect::around({center.x * 50, center.y / 50}, {30, 4});
        case Scatter::tall_level: return Rect::around({center.x / 50, center.y * 500}, {4, 30 + 400.0 * below(2)});
        case Scatter::outliers: return Rect::around(center + Vec2{far(), far()}, {90, 90});
        case Scatter::broken:
            return {{spoiled(center.x), spoiled(center.y)}, {spoiled(center.x + 20), spoiled(center.y + 20)}};
        }
        return Rect::around(center, {8, 8});
    }

private:
    double far() { return std::array{0.0, 0x1p20, -1e9, 1e17, 1e300}[below(5)]; }

    double spoiled(double coordinate) {
        using Limits = std::numeric_limits<double>;
        const std::array values{Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN(), Limits::max(), -0.0, 0.0};
        return below(8) == 0 ? values[below(values.size())] : coordinate;
    }

    std::mt19937_64 random_;
};

} // namespace pinwheel::sample
