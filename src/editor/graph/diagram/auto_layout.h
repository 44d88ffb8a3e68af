#pragma once

#include "editor/graph/diagram/diagram.h"

namespace pinwheel {

/// Finds places for the cards that are not `placed`, below those that are, and overlapping none.
///
/// Each event gets a band of its own. In it the flow runs from left to right, a second exit starts a new row, and
/// the nodes that work out a step's values hang below and to the left of that step.
void lay_out(Diagram& diagram);

} // namespace pinwheel
