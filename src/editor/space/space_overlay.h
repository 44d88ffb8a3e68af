// What a 3D view draws that is not in the game.
#pragma once

#include "editor/scene/shown_world.h"
#include "editor/space/gizmo.h"
#include "render/draw_list.h"

namespace pinwheel {

/// These two go into the world, and are hidden by what is in front of them.
void add_floor_grid(DrawList& list, const World& world, const SpaceTools& tools);
void add_unseen_things(DrawList& list, const World& world);

/// Markers and the selection's boxes, in the current window.
void paint_space_overlay(const ShownWorld& shown, const SpaceView& view, const Selection& selection);
/// Each is in the `WidgetRecord` as `Handle/NAME`. The one called `lit` stands out.
void paint_gizmo(const std::vector<GizmoGrip>& grips, SpaceTool tool, std::string_view lit);

} // namespace pinwheel
