// Writing the play's tape into the project's tests.
#pragma once

#include "editor/assets/asset_dialogs.h"

namespace pinwheel {

struct TestDraft {
    DialogText name;
    /// The claims whose tick the user has changed.
    std::set<std::string> toggled;
};

/// The inside of a dialog. Returns whether it is finished.
bool draw_keep_test(Session& session, TestDraft& draft);

/// The tape that leads to the error that the game has paused on.
void keep_error_tape(Session& session);

} // namespace pinwheel
