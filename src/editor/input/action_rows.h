#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// The project's actions and their contexts, as a part of the inspector.
void draw_action_rows(Workbench& bench);

} // namespace pinwheel
