// Tiled's terrains as auto-tiling. A tile there has a colour at each side or corner; here it is of one terrain, which
// goes on at some of them.
#pragma once

#include "importer/element.h"

namespace pinwheel {

struct TerrainPlace {
    std::string terrain;
    unsigned joins;
};

/// By the tiles' numbers. A tile belongs to the last of its colours, if the rest of it is what that colour most often
/// lies on. Any other is named in a warning.
std::map<int, TerrainPlace> read_wang_sets(const Element& tile_set);

/// A name with no spaces in it.
std::string as_word(std::string name);

} // namespace pinwheel
