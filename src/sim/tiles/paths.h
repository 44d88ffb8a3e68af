// The shortest way over a grid, around solid tiles.
#pragma once

#include "sim/world.h"

#include <optional>
#include <vector>

namespace pinwheel {

/// A search gives up after so many cells.
constexpr int max_path_cells = 100'000;

struct FoundPath {
    /// The middles of the cells on the way, without the first, and with the goal itself for the last. Nothing if there
    /// is no way.
    std::optional<std::vector<Vec2>> points;
    /// How many it took to find that out.
    int cells = 0;
};

/// In the world, on the grid of the scene's first solid tile map. A cell is blocked where any solid map has a tile with
/// a shape that is not one-way. With no such map, the way is straight.
FoundPath find_path(const World& world, Level level, Vec2 from, Vec2 to, bool diagonal);

} // namespace pinwheel
