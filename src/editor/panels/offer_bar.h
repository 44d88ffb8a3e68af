#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// A line across the tabs, while there is something to decide: whether to keep what was changed during play, which
/// version of a file to keep, and whether behaviours may run in the editor.
void draw_offer_bar(Workbench& bench);

} // namespace pinwheel
