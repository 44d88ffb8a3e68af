// Tiled does not say what stops a player. This tells it from the customs that makers of maps follow.
#pragma once

#include "importer/element.h"

namespace pinwheel {

enum class Solidity : std::uint8_t { unknown, scenery, solid, trigger };

/// What a custom property such as `solid` or `collides` says of a layer, an object or a tile.
Solidity stated_solidity(const Element& owner);

/// What a word in a name or a class suggests, as in `Walls`, `coinGold` or `Background 2`.
Solidity named_solidity(std::string_view name);

/// For a tile object of which nothing is known but its name. One that is to walk must be solid, or it falls through.
Solidity solidity_of_figure(std::string_view name);

/// The word for one thing on a layer of this name: `coin` for `Coins`.
std::string tag_for_layer(std::string_view name);

struct SurveyedLayer {
    Asset* map;
    Solidity solidity;
    /// Whether it can be the ground of a side view: a layer that is seen, in a square grid.
    bool may_be_ground;
    /// The share of the map that it fills.
    double cover;
    std::size_t tiles;
    /// How many of those have collision shapes.
    std::size_t shaped;
};

/// Says in each tile map how it collides. `sets` are the map's tile sets.
void settle_collision(std::span<SurveyedLayer> layers, std::span<const Asset* const> sets);

} // namespace pinwheel
