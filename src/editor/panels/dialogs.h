#pragma once

#include "editor/assets/asset_dialogs.h"
#include "editor/desktop.h"
#include "editor/play/keep_test.h"
#include "editor/workbench.h"
#include "platform/event.h"

namespace pinwheel {

/// Shows the dialog that the workbench asks for, in front of everything else.
class Dialogs {
public:
    void draw(Workbench& bench, Desktop& desktop);
    /// Takes the answer of the system's dialog for pictures.
    void handle(Workbench& bench, const DialogEvent& answer);

private:
    /// Returns whether the dialog is finished.
    bool draw_import(Session& session, Desktop& desktop);

    Dialog shown_ = Dialog::none;
    DialogText text_;
    TestDraft test_;
};

} // namespace pinwheel
