// What a user does to tile maps and tile sets.
#pragma once

#include "editor/scene/shown_world.h"
#include "editor/session.h"
#include "editor/tiles/tile_tools.h"

namespace pinwheel {

/// The selected object, if it is a tile map and nothing else is selected; else none.
Entity selected_tile_map(const ShownWorld& shown, const Selection& selection);

/// Adds an empty map. Over a selected one it is a further layer, on the same grid and with the same tile sets.
void add_tile_map(Session& session, TileTools& tools);
/// Makes a tile set of a picture, and shows it in the palette.
void add_tile_set(Session& session, TileTools& tools, std::string picture);

/// One frame of a stroke: all its `cells` so far get the tiles of `stamp`, which begins at `anchor`. With no stamp they
/// are erased. The map is given the tile sets that it lacks.
void paint_cells(Session& session, std::string map, std::vector<GridCell> cells, GridCell anchor,
                 std::optional<TileStamp> stamp, bool auto_tiles);

/// Hands what happens to a field to the records of these tiles.
void edit_tile_values(Session& session, const FieldEdit& field, std::string set, std::vector<int> numbers,
                      const Property& property);
/// Makes these tiles one new terrain, each with its `joins`.
void make_terrain(Session& session, std::string set, std::vector<std::pair<int, unsigned>> tiles);

} // namespace pinwheel
