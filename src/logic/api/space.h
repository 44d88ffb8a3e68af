// The 3D area query, as its node and its Lua function share it.
#pragma once

#include "logic/api/call.h"

#include <vector>

namespace pinwheel::api {

/// Each once, in order of creation.
std::vector<Entity> query_sphere(Call& call, Vec3 center, double radius, double mask);

} // namespace pinwheel::api
