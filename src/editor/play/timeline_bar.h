#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// During play, in the tabs that show the game or its logic: takes a strip off the bottom of `area`, and draws the
/// play's timeline there.
void draw_timeline_bar(Workbench& bench, Rect& area);

} // namespace pinwheel
