#pragma once

#include "base/vector.h"

#include <array>
#include <span>
#include <vector>

namespace pinwheel {

/// Positive if the corners run clockwise, with y down.
double signed_area(std::span<const Vec2> corners);

/// Cuts a polygon, convex or not, into triangles of its corners' indices. Of one that crosses itself, a part may be
/// left out.
std::vector<std::array<std::size_t, 3>> triangles_of(std::span<const Vec2> corners);

} // namespace pinwheel
