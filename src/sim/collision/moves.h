// Moving an object so that solid colliders and tiles stop it.
#pragma once

#include "sim/world.h"

namespace pinwheel {

struct Blocked {
    bool x = false;
    bool y = false;
    /// The collider or tile map that it stands on afterwards, if any.
    Entity floor{};
    /// In 3D: whether it slides down what is too steep.
    bool slides = false;
};

/// Moves the object by `step` in its parent's space, along x and then along y, each as far as the solid colliders at
/// or below it can go. So it slides along walls, and passes through none at any speed. Triggers never block. An overlap
/// that was there before is neither resolved nor deepened.
Blocked move_with_solids(World& world, Entity object, Vec2 step);

/// The same, and what stops it counts as in contact with it. It walks over tiny edges and up slopes as steep as
/// `max_slope` degrees, keeps to them on the way down, and slides off steeper ones. With 0, no side is down.
Blocked walk(World& world, Entity object, Vec2 step, double max_slope);

} // namespace pinwheel
