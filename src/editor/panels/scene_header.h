#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// The bar above the view of the Scene and Container tabs: which holder it is, how much is in it, and the tools.
void draw_scene_header(Workbench& bench, const ShownWorld& shown);

} // namespace pinwheel
