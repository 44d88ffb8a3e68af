// Joints in the Scene tab.
#pragma once

#include "editor/scene/joint_figure.h"

namespace pinwheel {

/// Each kind has a sign of its own at its anchor. The selected one also shows its limits, and `Handle/Other end`.
void paint_joints(const ShownWorld& shown, const SceneView& view, const Selection& selection);

} // namespace pinwheel
