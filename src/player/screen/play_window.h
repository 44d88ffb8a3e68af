#pragma once

#include "player/play_hooks.h"

namespace pinwheel {

/// Plays the project in a window of its own, until that is closed or the game stops. Files that change meanwhile are
/// read into `opened`, and reach the game if they are sound.
Status play_in_window(Opened& opened, const PlayHooks& hooks);

} // namespace pinwheel
