#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// The project's menu, the scene picker, undo and redo, the play buttons, and whether the work is saved.
void draw_toolbar(Workbench& bench);

/// What the project calls itself, or else its folder's name.
std::string project_title(const Session& session);

} // namespace pinwheel
