// Getting in and out of vehicles.
#pragma once

#include "base/result.h"
#include "sim/world.h"

namespace pinwheel {

/// Makes the object a child of `carrier`, where it is in the world. Its rigid body and the ready-made behaviours that
/// would move it are switched off.
Status attach_rider(World& world, Entity object, Entity carrier);

/// Puts it at the top of the scene, upright where it is, and switches those on.
void detach_rider(World& world, Entity object);

} // namespace pinwheel
