#pragma once

#include "editor/easel.h"
#include "editor/scene/shown_world.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The pointer in the Scene tab, while a tile tool is in hand and a map is selected.
class TileBrush {
public:
    /// None unless that is so.
    static Entity target(const Workbench& bench, const ShownWorld& shown);

    /// Each takes a place in the window. With `picks`, any tool picks.
    void press(Workbench& bench, const ShownWorld& shown, Vec2 pixel, bool picks);
    void drag(Workbench& bench, const ShownWorld& shown, Vec2 pixel);
    void release(Workbench& bench, const ShownWorld& shown);
    void cancel(Session& session);

    /// What a click would do at `pixel`, if there is one, and the shapes of the map's tiles.
    void paint(Workbench& bench, Easel& easel, const ShownWorld& shown, std::optional<Vec2> pixel) const;

private:
    void reach(Workbench& bench, const ShownWorld& shown, GridCell cell);

    /// `none` between strokes.
    TileTool tool_ = TileTool::none;
    GridCell first_;
    GridCell last_;
    std::vector<GridCell> cells_;
};

} // namespace pinwheel
