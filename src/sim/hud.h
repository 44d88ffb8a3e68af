// Texts at fixed places in the view. Each is an ordinary text object with an anchor, made when first shown.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Row by row.
constexpr std::array<std::string_view, 9> hud_places = {"top_left", "top",         "top_right", "left",        "center",
                                                        "right",    "bottom_left", "bottom",    "bottom_right"};

/// Returns the object, which is called `HUD top_left` or the like.
Result<Entity> show_on_hud(World& world, std::size_t place, Symbol words);

} // namespace pinwheel
