// Between ImGui's floats and our doubles. ImGui's coordinates are the window's pixels.
#pragma once

#include "base/vector.h"

#include <imgui.h>

namespace pinwheel {

constexpr ImVec2 to_imgui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

constexpr Vec2 from_imgui(ImVec2 point) {
    return {point.x, point.y};
}

/// Of the widget that was drawn last.
inline Rect item_rect() {
    return {from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())};
}

/// From the cursor to the far corner of the current window.
inline Rect remaining_rect() {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    return {corner, corner + from_imgui(ImGui::GetContentRegionAvail())};
}

} // namespace pinwheel
