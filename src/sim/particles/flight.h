#pragma once

#include "sim/particles/recipe.h"
#include "sim/world.h"

namespace pinwheel {

/// Moves and ages all the rows of one swarm by a tick, and counts its dead.
void fly(World& world, Swarm& swarm, const Recipe& recipe);

/// Whether the particle died in the last `fly`.
inline bool has_just_died(const Swarm::Columns& columns, std::size_t row) {
    return columns.life[row] >= 1 && columns.aging[row] > 0;
}

} // namespace pinwheel
