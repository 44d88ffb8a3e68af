#pragma once

#include "media/image.h"
#include "model/project.h"

namespace pinwheel {

/// A behaviour or state machine as the canvas shows it, whole and with no window. A large one is drawn smaller.
Result<Image> take_graph_picture(const Project& project, const Asset& graph);

} // namespace pinwheel
