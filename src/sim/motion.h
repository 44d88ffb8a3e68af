#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Moves every active object by a tick of its velocity.
void apply_velocity(World& world);

/// Notes where everything is, so that drawing can glide from there to wherever the next tick puts it.
void remember_places(World& world);

} // namespace pinwheel
