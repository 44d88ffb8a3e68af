#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace pinwheel {

constexpr int ticks_per_second = 60;
constexpr double tick_seconds = 1.0 / ticks_per_second;

/// How many ticks a wait of `seconds` lasts: at least one.
inline std::int64_t ticks_to_wait(double seconds) {
    constexpr double longest = 1e12;
    const double ticks = std::round(seconds * ticks_per_second);
    return static_cast<std::int64_t>(ticks >= 1 ? std::min(ticks, longest) : 1);
}

/// A scene's place in the stack of those that are open. The one that was loaded is 0, and each pushed one is higher.
using Level = std::uint8_t;
constexpr std::size_t max_levels = 8;

} // namespace pinwheel
