#pragma once

#include "base/vector.h"

#include <array>
#include <cstdint>

namespace pinwheel {

enum class Look : std::uint8_t { dark, light };

/// What the user has chosen for the interface.
struct Appearance {
    static constexpr std::array<double, 8> scales = {0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2};

    Look look = Look::dark;
    /// On top of the display's scale. One of `scales`.
    double scale = 1;

    bool operator==(const Appearance&) const = default;
};

/// The largest of the scales that leaves the panels room in a window of this many units. Never below 1.
constexpr double largest_scale_for(Vec2 window) {
    double largest = 1;
    for (const double scale : Appearance::scales) {
        if (scale > largest && window.x >= 1140 * scale && window.y >= 560 * scale) {
            largest = scale;
        }
    }
    return largest;
}

} // namespace pinwheel
