// What the Scene tab draws that is not in the game.
#pragma once

#include "editor/scene/picking.h"
#include "render/draw_list.h"

#include <imgui.h>

namespace pinwheel {

/// Goes behind the world.
void add_grid(DrawList& list, const SceneView& view);

/// Camera frames, collider outlines, markers and the selection, in the current window.
void paint_overlay(const ShownWorld& shown, const SceneView& view, const Selection& selection);

/// Outlines `area` of the world and tints its inside.
void paint_world_area(const SceneView& view, const Rect& area, ImU32 color);

} // namespace pinwheel
