// Dragging an asset from the Assets panel to wherever it can be used.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// Makes the widget that was drawn last a place from which `asset` can be dragged.
void offer_asset_drag(const Asset& asset);

/// The asset that is being dragged anywhere in the window, if any.
const Asset* dragged_asset(const Project& project);

enum class Drop : std::uint8_t { none, hovering, dropped };

/// Makes the widget that was drawn last a target for `dragged_asset`. It paints nothing.
Drop accept_asset_drag();

} // namespace pinwheel
