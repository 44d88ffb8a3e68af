#pragma once

#include "editor/session.h"

namespace pinwheel {

/// After a replay with a change: the traced objects' old and new paths, within `area` of the current window.
void paint_paths(Session& session, const Rect& area, const std::function<Vec2(Vec2)>& to_pixel);

} // namespace pinwheel
