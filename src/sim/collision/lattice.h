// Coordinates as whole numbers, so that grids of any power-of-two size find a cell with a shift.
#pragma once

#include "base/vector.h"

#include <algorithm>
#include <cstdint>

namespace pinwheel {

inline constexpr std::int64_t lattice_limit = std::int64_t{1} << 56;

/// Sixteenths of a unit. It keeps order but not distinctness: far coordinates, infinities too, gather at the limit.
/// Not for NaN.
inline std::int64_t to_lattice(double coordinate) {
    constexpr auto limit = static_cast<double>(lattice_limit);
    return static_cast<std::int64_t>(std::min(std::max(coordinate * 16, -limit), limit));
}

/// False for a rectangle that is inside out or holds a NaN. Such a rectangle meets nothing.
constexpr bool is_proper(const Rect& rect) {
    return rect.min.x <= rect.max.x && rect.min.y <= rect.max.y;
}

} // namespace pinwheel
