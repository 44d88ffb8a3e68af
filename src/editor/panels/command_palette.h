#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// While it is open: a search through the commands that are available, and through the assets. Its rows are
/// `Palette/TITLE`.
void draw_command_palette(Workbench& bench);

} // namespace pinwheel
