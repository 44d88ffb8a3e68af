#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// The hierarchy of the open scene or container, or of the running game.
class ObjectsPanel {
public:
    void draw(Workbench& bench);

private:
    std::string search_;
    /// The selected object and its ancestors, when it was last unfolded and scrolled to.
    std::string revealed_;
};

/// The items of a menu about the selected objects.
void draw_object_menu(Workbench& bench);

} // namespace pinwheel
