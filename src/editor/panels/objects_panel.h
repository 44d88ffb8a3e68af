#pragma once

#include "editor/scene/object_tree.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The hierarchy of the open scene or container, or of the running game.
class ObjectsPanel {
public:
    void draw(Workbench& bench);

private:
    void draw_row(Workbench& bench, const ShownWorld& shown, const ObjectTree::Row& row);

    ObjectTree tree_;
    /// The selected object and its ancestors, when it was last unfolded and scrolled to.
    std::string revealed_;
};

/// The items of a menu about the selected objects.
void draw_object_menu(Workbench& bench);

} // namespace pinwheel
