#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// The inside of a dialog. Returns whether it is finished.
bool draw_export(Workbench& bench);

/// Between frames: saves, and hands the export that was asked for to the desktop.
void begin_wanted_export(Workbench& bench);
/// Takes the desktop's answer.
void end_export(Workbench& bench, const DialogEvent& answer);

} // namespace pinwheel
