// The insides of the dialogs about assets and folders. Each returns whether it is finished.
#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// What a dialog with a text box holds while it is open.
struct DialogText {
    std::string typed;
    /// Why what was typed has been refused.
    std::string complaint;
};

bool draw_new_asset(Workbench& bench, DialogText& text);
bool draw_new_folder(Workbench& bench, DialogText& text);
bool draw_rename_asset(Session& session, DialogText& text);
bool draw_rename_folder(Workbench& bench, DialogText& text);
bool draw_move_asset(Session& session, DialogText& text);
bool draw_delete_asset(Session& session);

} // namespace pinwheel
