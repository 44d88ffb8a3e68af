// What the Scene tab draws that is not in the game.
#pragma once

#include "editor/scene/handles.h"
#include "render/draw_list.h"
#include "sim/collision/shape.h"

#include <imgui.h>

namespace pinwheel {

/// Goes behind the world.
void add_grid(DrawList& list, const SceneView& view, double least_step);

/// Camera frames, collider outlines, markers and the selection, in the current window.
void paint_overlay(const ShownWorld& shown, const SceneView& view, const Selection& selection);

/// `thickness` is in pixels.
void paint_outline(const SceneView& view, const Shape& shape, ImU32 color, float thickness);
/// Outlines `area` of the world and tints its inside.
void paint_world_area(const SceneView& view, const Rect& area, ImU32 color);

void paint_crosshair(const SceneView& view, Vec2 point, ImU32 color);
/// Each is in the `WidgetRecord` as `Handle/NAME`.
void paint_handles(const SelectionBox& box, const SceneView& view);

/// A line of advice that floats at the bottom of the view.
void paint_hint(const SceneView& view, std::string_view text, ImU32 color);

} // namespace pinwheel
