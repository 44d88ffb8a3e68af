// Coordinates as whole numbers, so that grids of any power-of-two size find a cell with a shift.
#pragma once

#include "base/vector.h"

#include <algorithm>
#include <cstdint>

namespace pinwheel {

/// Sixteenths of a unit. It keeps order but not distinctness: far coordinates, infinities too, gather at the ends.
/// Any two results are less than 2^58 apart. Not for NaN.
inline std::int64_t to_lattice(double coordinate) {
    return static_cast<std::int64_t>(std::min(std::max(coordinate * 16, -0x1p56), 0x1p56));
}

/// False for a rectangle that is inside out or holds a NaN. Such a rectangle meets nothing.
constexpr bool is_proper(const Rect& rect) {
    return rect.min.x <= rect.max.x && rect.min.y <= rect.max.y;
}

} // namespace pinwheel
