#pragma once

#include "editor/scene/object_tree.h"
#include "editor/scene/scene_view.h"
#include "editor/space/space_tools.h"
#include "editor/tiles/tile_tools.h"

namespace pinwheel {

/// What commands can change about the way that objects are shown and arranged.
struct SceneTools {
    /// What the tab is asked to bring into view, once it knows its size.
    enum class Fit : std::uint8_t { nothing, everything, selection };

    SceneView view{};
    Fit fit = Fit::everything;
    ObjectTree tree{};

    bool grid = true;
    bool snap = false;
    /// In the world.
    double grid_size = 16;
    bool plays_animations = false;
    bool shows_rules = false;
    TileTools tiles{};
    SpaceTools space{};

    std::optional<double> snap_grid() const { return snap ? std::optional(grid_size) : std::nullopt; }
};

} // namespace pinwheel
