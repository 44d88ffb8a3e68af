// What is in the hand that paints tiles.
#pragma once

#include "model/tiles/tile.h"

#include <string>
#include <vector>

namespace pinwheel {

/// With `none`, the Scene tab selects and arranges as it always does.
enum class TileTool : std::uint8_t { none, brush, rectangle, fill, erase, pick };

/// A block of tiles to paint with. It belongs to no map.
struct TileStamp {
    /// What its tiles' sets count in.
    std::vector<std::string> sets{};
    int columns = 1;
    /// Row by row; never empty. An empty tile leaves its cell as it is.
    std::vector<Tile> tiles{Tile(0)};

    int rows() const { return static_cast<int>(tiles.size()) / columns; }
    /// It repeats in all directions.
    Tile at(GridCell cell) const;

    TileStamp mirrored() const;
    TileStamp flipped() const;
    /// A quarter, clockwise.
    TileStamp turned() const;
};

struct TileTools {
    TileTool tool = TileTool::none;
    TileStamp stamp{};
    /// Whether tiles of a terrain are made to fit their neighbours.
    bool auto_tiles = true;
    /// The tile set that the palette shows, and the two corners of what is marked in it.
    std::string palette{};
    GridCell marked_from{};
    GridCell marked_to{};
};

} // namespace pinwheel
