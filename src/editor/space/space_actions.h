// Adding to a 3D scene. Each is one undo step, and selects what it adds.
#pragma once

#include "editor/workbench.h"

namespace pinwheel {

enum class QuickThing : std::uint8_t { box, ball, cylinder, ramp, wall, zone };

/// These two put it down in the middle of the view.
void add_quick_thing(Workbench& bench, QuickThing thing);
void add_in_space(Workbench& bench, TypeId type);

/// Stands an asset on `spot`, which is in its parent's space. A model becomes a mesh of its size.
void drop_asset_in_space(Session& session, std::string path, Vec3 spot, std::string parent = {});

} // namespace pinwheel
