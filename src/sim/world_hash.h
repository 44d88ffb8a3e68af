#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Sixteen hex digits for everything in the world that can affect the game. It follows meaning, not storage: handles
/// and symbols count as the objects and texts they stand for.
std::string world_hash(const World& world);

} // namespace pinwheel
