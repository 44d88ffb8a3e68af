#pragma once

#include "editor/desktop.h"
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
    // Each returns whether the dialog is finished.
    bool draw_new_asset(Workbench& bench);
    bool draw_import(Session& session, Desktop& desktop);

    Dialog shown_ = Dialog::none;
    std::string typed_;
    std::string complaint_;
};

} // namespace pinwheel
