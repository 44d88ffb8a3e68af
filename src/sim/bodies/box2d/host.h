// What Box2D needs of us, and its units. cmake/libraries/box2d.cmake is the other half.
#pragma once

#include "base/arena.h"
#include "base/trig.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>

namespace pinwheel::box2d {

/// While it lives, Box2D allocates from this arena.
class Host {
public:
    explicit Host(Arena& heap);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    Arena& arena;
    /// Whether Box2D has found its own state unsound.
    bool has_doubts = false;
};

/// A power of two, so that converting rounds nothing.
constexpr double pixels_a_metre = 32;
/// In pixels from the origin. Floats are too coarse for what lies farther out.
constexpr double max_reach = 1e6;
/// In pixels a second.
constexpr double max_speed = b2_maxTranslation * pixels_a_metre * 60;

inline bool is_in_reach(Vec2 point) {
    return std::abs(point.x) <= max_reach && std::abs(point.y) <= max_reach;
}

/// Not a number counts as 0.
inline double bounded(double number, double most) {
    return std::isnan(number) ? 0 : std::clamp(number, -most, most);
}

inline float to_metres(double pixels) {
    return static_cast<float>(pixels / pixels_a_metre);
}
inline b2Vec2 to_metres(Vec2 pixels) {
    return {to_metres(pixels.x), to_metres(pixels.y)};
}
inline Vec2 to_pixels(b2Vec2 metres) {
    return Vec2{metres.x, metres.y} * pixels_a_metre;
}
inline float to_radians(double degrees) {
    return static_cast<float>(degrees * trig::radians_a_degree);
}

} // namespace pinwheel::box2d
