#pragma once

#include "editor/easel.h"
#include "editor/workbench.h"

namespace pinwheel {

/// What the inspector shows first of a placed tile map: its layer, the tools, the palette and its grid.
void draw_tile_page(Workbench& bench, Easel& easel, const Asset& map);

} // namespace pinwheel
