// The area queries, as their nodes and their Lua functions share them.
#pragma once

#include "logic/api/call.h"

#include <vector>

namespace pinwheel::api {

/// What overlaps a box of `size`, or a circle if `radius` is above 0, or with neither a point.
std::vector<Entity> query_area(Call& call, Vec2 center, Vec2 size, double radius, double mask);

} // namespace pinwheel::api
