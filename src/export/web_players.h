// web-player.zip holds a few players, each in a folder of its name. A game gets the smallest that can run it.
#pragma once

#include "pack/zip.h"

namespace pinwheel {

/// `plain`, `scripts` (with Lua), `bodies` (with 2D rigid bodies too) or `full` (with 3D too), for a game of these
/// files.
std::string_view web_player_for(const Archive& game);

/// The page's files, with that player's beside them and without the others'.
Archive with_one_player(Archive all, std::string_view name);

} // namespace pinwheel
