#pragma once

#include "sim/spatial/physics_3d.h"

#include <memory>

namespace pinwheel {

/// Null in a player that was built without 3D.
std::unique_ptr<Physics3d> make_physics_3d();

} // namespace pinwheel
