// Tab, F2 and the backtick belong to whoever shows a game, unless the game has a use for them.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Whether the game is taking text, or one of its actions is bound to the key.
bool game_uses_key(const World& world, std::string_view key);

} // namespace pinwheel
