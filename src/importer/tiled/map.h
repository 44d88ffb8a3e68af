// One of Tiled's maps as a scene. Its positions are those that Tiled shows, with each tile layer a tile map.
#pragma once

#include "importer/element.h"

namespace pinwheel {

enum class MapView : std::uint8_t {
    /// With its background, its parallax, and a camera to play with.
    game,
    /// All of it, 1:1 and on nothing, as Tiled exports it as a picture.
    whole,
};

void read_tiled_map(const Element& map, MapView view);

} // namespace pinwheel
