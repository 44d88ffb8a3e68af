// How a 3D camera keeps an object in view, and how the player turns it.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// A tick of it. With `at_once`, it takes no input and has no lag.
void follow_in_3d(World& world, Entity camera, Entity target, bool at_once);

/// Whether the active camera is one that the player turns, and whether it wants the mouse to itself for that.
bool takes_look(const World& world);
bool wants_cursor_locked(const World& world);

} // namespace pinwheel
