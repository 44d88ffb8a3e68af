// The cells of one of Tiled's tile layers, in any encoding.
#pragma once

#include "importer/element.h"
#include "model/tiles/tile.h"

#include <functional>

namespace pinwheel {

/// A tile's number among all of a map's tile sets, from 1, with its flips in the top four bits. 0 is no tile.
using GlobalTile = std::uint32_t;

std::optional<GlobalTile> global_tile_in(const Json& value);

/// Visits the cells that are not empty. `budget` is how many, empty or not, the map may still have.
void each_cell(const Element& layer, std::size_t& budget, const std::function<void(GridCell, GlobalTile)>& visit);

} // namespace pinwheel
