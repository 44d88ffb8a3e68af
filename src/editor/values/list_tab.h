#pragma once

#include "editor/session.h"

namespace pinwheel {

/// The List tab: a row for each item of `Session::opened_list`. In the `WidgetRecord` they are `Item 0/` and so on,
/// with `Kind`, `Value`, `Move up`, `Move down`, `Duplicate` and `Remove`.
void draw_list_tab(Session& session);

} // namespace pinwheel
