// Which cells each tool reaches, and which tiles of a terrain fit them.
#pragma once

#include "sim/tiles/tile_library.h"

namespace pinwheel {

/// One stroke reaches no more cells than this.
constexpr std::size_t max_stroke_cells = 1 << 20;

/// Without `from`. Each touches the one before it.
std::vector<GridCell> cells_along(GridCell from, GridCell to);
/// None if they are too many.
std::vector<GridCell> cells_in(const CellRange& range);
/// The cells that are joined to `start` by their sides and hold what it holds. Emptiness ends at the edge of the map,
/// or outside of that at the edge of `seen`. None if they are too many.
std::vector<GridCell> cells_flooded(const LoadedTileMap& map, GridCell start, const CellRange& seen);

/// Adds what makes the tiles of terrains in and around `painted` fit their neighbours. Only in a
/// square or isometric grid.
void fit_terrains(const LoadedTileMap& map, std::vector<PlacedTile>& painted);

/// The `joins` of a tile at this place in a block that shows a terrain's edges and middle.
unsigned joins_in_block(GridCell cell, const CellRange& block);

} // namespace pinwheel
