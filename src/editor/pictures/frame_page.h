// What the inspector shows of pictures.
#pragma once

#include "editor/easel.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The page for a selection of frames: one frame's name, rectangle and border, and what can be made of them.
void draw_frame_page(Workbench& bench, Easel& easel);

/// The top of the page for a texture or an animation: how it looks, its size, and what can be made of it.
void draw_picture_summary(Workbench& bench, Easel& easel, const Asset& asset);

} // namespace pinwheel
