// A project's tile maps and tile sets as a world needs them, read when first asked for and again when they change.
#pragma once

#include "model/tiles/tile_grid.h"
#include "sim/collision/convex.h"

namespace pinwheel {

struct LoadedTileSet : TileSet {
    LoadedTileSet() = default;
    explicit LoadedTileSet(const Asset& asset);

    /// For the tiles that have polygons. These count from the tile's middle.
    std::map<int, std::vector<CutPolygon>> shapes;
    /// The longest side of any tile, with what its polygons reach beyond it.
    double longest = 0;
};

struct LoadedTileMap {
    GridShape shape;
    TileGrid grid;
    std::vector<LoadedTileSet> sets;
    /// The outline of a cell, around its middle.
    CutPolygon cell{{}};
    /// How far a tile can reach out of its cell's box.
    double overhang = 0;
};

class TileLibrary {
public:
    /// An empty one if there is no such asset. Good until the project changes.
    const LoadedTileMap& find(const Project& project, std::string_view path);
    /// For when the project may have been replaced by one with the same revision.
    void doubt();

private:
    struct Entry {
        LoadedTileMap map;
        const Project* project = nullptr;
        std::uint64_t revision = 0;
    };

    std::map<std::string, Entry, std::less<>> maps_;
};

} // namespace pinwheel
