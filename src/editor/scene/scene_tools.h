#pragma once

#include "editor/scene/scene_view.h"

namespace pinwheel {

/// What commands can change about the way that objects are shown and arranged.
struct SceneTools {
    SceneView view{};
    /// Asks the tab to bring everything into view, once it knows its size.
    bool wants_fit = true;
    bool grid = true;
    bool snap = false;
    bool plays_animations = false;
};

} // namespace pinwheel
