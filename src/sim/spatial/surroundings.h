// What is all around in a 3D scene: its environment, its gravity and its water.
#pragma once

#include "model/schema/scenery_types.h"
#include "sim/world.h"

#include <optional>

namespace pinwheel {

/// The oldest environment that is switched on, or none.
Entity active_environment(const World& world);
/// That one's values, or else the defaults.
const Environment& environment_of(const World& world);

Vec3 gravity_of(const World& world);

/// The highest surface of a buoyant water that lies over or under the place.
std::optional<double> water_level(const World& world, Vec3 place);

/// Moves the clocks of the environments on by a tick.
void advance_days(World& world);

} // namespace pinwheel
