#pragma once

#include "render/picture_library.h"
#include "sim/tiles/tile_maps.h"

#include <unordered_map>

namespace pinwheel {

/// One tile of a set; plain colour if the set has no such tile.
Picture tile_picture(PictureLibrary& pictures, const Project& project, const TileSet& set, int number);

/// Holds nothing between calls but memory to work in.
class TilePainter {
public:
    /// Adds the tiles of the map that can be seen, as they are after so many seconds. Returns whether any is animated.
    bool add(DrawList& list, PictureLibrary& pictures, const World& world, Entity map, const Affine& place,
             double seconds);

private:
    /// How a tile is drawn in this picture.
    struct Stamp {
        Picture picture;
        Vec2 size;
        Vec2 offset;
    };

    std::vector<PlacedTile> tiles_;
    /// By set and number.
    std::unordered_map<std::uint32_t, Stamp> stamps_;
};

} // namespace pinwheel
