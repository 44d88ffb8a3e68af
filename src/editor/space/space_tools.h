#pragma once

#include "editor/space/space_view.h"

#include <cstdint>

namespace pinwheel {

enum class SpaceTool : std::uint8_t { select, move, scale, rotate };

/// What commands can change about the way that a 3D scene is shown and arranged.
struct SpaceTools {
    SpaceView view{};
    SpaceTool tool = SpaceTool::move;
    bool snap = true;
    /// In metres.
    double grid_size = 0.5;

    /// With no snapping, hundredths still keep the noise out of the file.
    double step() const { return snap ? grid_size : 0.01; }
};

} // namespace pinwheel
