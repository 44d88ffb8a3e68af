#pragma once

#include "editor/session.h"
#include "logic/graph/graph.h"

namespace pinwheel {

/// The inspector's rows that declare a node's own ports. In the `WidgetRecord` they are `Add port`, `From variable`,
/// and `Ports/NAME/` with `Kind`, `Name` and `Remove`.
void draw_port_declarations(Session& session, const Graph& scope, const GraphNode& node);

} // namespace pinwheel
