// The character mover.
#pragma once

#include "scenery/solids/atlas.h"
#include "sim/spatial/physics_3d.h"

namespace pinwheel::physics {

/// What is remembered of a walker from one walk to the next.
struct Footing {
    /// One that is given another parent stops being a walker, until it walks again.
    Entity parent;
    Entity floor{};
    /// Where these three were.
    Affine3 parent_place{};
    Affine3 floor_place{};
    Vec3 foot{};
};

/// As `Physics3d::walk`. The atlas must be fresh, and know the walker.
Walked walk(World& world, Atlas& atlas, Entity walker, Footing& footing, Vec3 step, const Stride& stride);

} // namespace pinwheel::physics
