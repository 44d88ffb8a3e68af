// Dragging the rows of the objects panel, and dropping rows and assets on them.
#pragma once

#include "editor/scene/object_tree.h"

namespace pinwheel {

/// Makes the last item a place from which the object, and the rest of the selection if it is selected, can be dragged.
void offer_row_drag(const ShownWorld& shown, Entity object);

/// Makes the last item, the row of `object`, a place to drop on: its middle takes children, and its upper and lower
/// quarters take siblings. With no object it is the end of the top level. The row's text starts at `left`.
void accept_row_drops(Session& session, const ShownWorld& shown, const ObjectTree& tree, Entity object, double left);

} // namespace pinwheel
