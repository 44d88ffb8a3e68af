// Values that are short enough to be typed into one box, and so are texts: points, curves and gradients.
#pragma once

#include "base/color.h"
#include "base/vector.h"

#include <algorithm>
#include <vector>

namespace pinwheel {

struct TextForm {
    /// Completes "expected ...".
    std::string_view expected;
    bool (*accepts)(std::string_view text);
};

extern const TextForm points_form;
extern const TextForm route_form;
extern const TextForm curve_form;
extern const TextForm gradient_form;

constexpr std::size_t max_points = 256;

/// Values by a share from 0 to 1, in rising order of that.
template <typename Value>
using Keyframes = std::vector<std::pair<double, Value>>;

// Each of these is empty if the text is malformed.

/// `0,0 40,0 20,30`.
std::vector<Vec2> read_points(std::string_view text);
/// The same, where in 3D two numbers are x and z; or with all three, `0,0,0 0,4,0`.
std::vector<Vec3> read_route(std::string_view text, bool is_3d);
/// `0:1 0.2:3 1:0`, or `1 3 0` for values that are evenly spaced.
Keyframes<double> read_curve(std::string_view text);
/// The same with colours.
Keyframes<Color> read_gradient(std::string_view text);

/// There must be a keyframe. Before the first and after the last, those hold.
template <typename Value, typename Mix>
Value value_at(const Keyframes<Value>& keyframes, double share, Mix mix) {
    const auto next = std::ranges::upper_bound(keyframes, share, {}, &std::pair<double, Value>::first);
    if (next == keyframes.begin() || next == keyframes.end()) {
        return (next == keyframes.end() ? keyframes.back() : keyframes.front()).second;
    }
    const auto& [start, from] = *std::prev(next);
    return mix(from, next->second, (share - start) / (next->first - start));
}

} // namespace pinwheel
