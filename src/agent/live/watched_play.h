#pragma once

#include "player/play_hooks.h"

namespace pinwheel::agent {

/// As `play_in_window`, with the profiler, and answers `peek` and `errors` meanwhile.
Status play_watched(Opened& opened, const PlayHooks& hooks);

} // namespace pinwheel::agent
