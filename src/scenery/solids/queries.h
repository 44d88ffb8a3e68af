// The questions that `Physics3d` answers. The atlas must be fresh.
#pragma once

#include "scenery/solids/atlas.h"
#include "sim/spatial/physics_3d.h"

namespace pinwheel::physics {

Hit3 cast(const World& world, Atlas& atlas, Vec3 from, Vec3 to, const Volume& volume, const Sight& sight);
std::vector<Entity> parts_in(const World& world, Atlas& atlas, Vec3 center, const Volume& volume, unsigned mask);

} // namespace pinwheel::physics
