#pragma once

#include "editor/easel.h"
#include "editor/scene/scene_pointer.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The open scene or container, for looking around in and arranging.
class SceneTab {
public:
    /// What goes at the right of the tab bar.
    void draw_tools(Workbench& bench);
    void draw(Workbench& bench, Easel& easel);

private:
    void follow_pointer(Workbench& bench);

    ScenePointer pointer_;
    bool panning_ = false;
    bool grid_ = true;
    /// Where to go back to from a container.
    std::string last_scene_;
    /// The holder that the view was last fitted to.
    std::string fitted_;
};

} // namespace pinwheel
