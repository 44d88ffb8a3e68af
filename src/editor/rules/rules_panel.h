#pragma once

#include "editor/scene/shown_world.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The rules of what is shown, a sentence each, at the top of what is left of the window.
void draw_rules_panel(Workbench& bench, const ShownWorld& shown);

} // namespace pinwheel
