#pragma once

#include "editor/easel.h"

namespace pinwheel {

/// Fills a popup with a searchable list of what an animation can play: each sheet's frames at once, and every single
/// picture. Returns the references that were chosen, if any.
std::vector<std::string> draw_picture_menu(const Project& project, Easel& easel);

} // namespace pinwheel
