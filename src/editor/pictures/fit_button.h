// The button beside a sprite's width or height that fits the sprite to its picture.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// Whether there is a button, which is only while it would change something.
bool offers_fit(const Project& project, std::string_view texture, Vec2 size, bool for_width);

/// A square of `ImGui::GetFrameHeight`, named `Fit`: a click where there is one offer, and a menu where there are two.
/// Returns the size that was chosen.
std::optional<Vec2> draw_fit_button(const Project& project, std::string_view texture, Vec2 size, bool for_width);

} // namespace pinwheel
