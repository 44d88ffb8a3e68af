#pragma once

#include "editor/session.h"

namespace pinwheel {

/// The inspector's rows for the selected nodes: help, problems, settings, inputs, and what is got and set. It draws
/// nothing unless nodes are selected.
void draw_node_inspector(Session& session);

} // namespace pinwheel
