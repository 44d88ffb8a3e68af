#pragma once

#include "editor/graph/edit/node_edits.h"

namespace pinwheel {

/// Moves the nodes into a new behaviour at `path`, and leaves a node that runs it. What they read from events and
/// actions outside, and the variables that they use, become its ports; values that are worked out for them go along, as
/// copies if others read them too. Returns the id of that node.
Result<std::string> extract_behavior(Transaction& transaction, const Asset& graph, std::span<const std::string> ids,
                                     const std::string& path);

} // namespace pinwheel
