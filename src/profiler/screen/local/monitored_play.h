#pragma once

#include "player/play_hooks.h"

namespace pinwheel::profiler {

/// As `play_in_window`, with the overlay, and an editor can attach to it.
Status play_monitored(Opened& opened, PlayHooks hooks);

} // namespace pinwheel::profiler
