#pragma once

#include "editor/assets/import_dialog.h"
#include "editor/play/keep_test.h"
#include "editor/workbench.h"
#include "platform/event.h"

namespace pinwheel {

/// Shows the dialog that the workbench asks for, in front of everything else.
class Dialogs {
public:
    void draw(Workbench& bench, Easel& easel);
    /// Takes the answers to what they have asked of the desktop.
    void handle(Workbench& bench, const DialogEvent& answer);

private:
    Dialog shown_ = Dialog::none;
    DialogText text_;
    TestDraft test_;
    ImportDialog import_;
};

} // namespace pinwheel
