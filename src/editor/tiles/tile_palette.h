// A tile set's tiles to choose from, and what the chosen ones are like.
#pragma once

#include "editor/easel.h"
#include "editor/workbench.h"
#include "model/tiles/tile_set.h"

namespace pinwheel {

/// `place` takes the tile's pixels, counted from its middle, into the window.
void paint_tile(Easel& easel, const Project& project, const TileSet& set, int number, const Affine& place,
                double opacity = 1);

/// Shows that set in the palette, with the tile marked.
void mark_tile(TileTools& tools, const Project& project, const std::string& set, int number);

/// A click or a drag marks tiles, and makes them the stamp. Each tile is a widget called `Tile N`.
void draw_tile_palette(Workbench& bench, Easel& easel, const Asset& set);
/// The rows of the marked tiles.
void draw_tile_rows(Workbench& bench, const Asset& set);

} // namespace pinwheel
