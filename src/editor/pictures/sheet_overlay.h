// What the Texture tab paints over the picture. Each frame, handle and guide is named in the `WidgetRecord`.
#pragma once

#include "editor/pictures/frame_pointer.h"
#include "editor/pictures/picture_view.h"

namespace pinwheel {

/// The frames with their names, and the selected one's handles or, with `guides`, the nine-slice guides.
void paint_frames(const PictureView& view, const Sheet& sheet, const Grip& hovered, bool guides);

/// The frames that a slicing would cut.
void paint_cut(const PictureView& view, std::span<const PixelRect> frames);

/// A line of advice at the bottom of the view.
void paint_advice(const PictureView& view, std::string_view text);

} // namespace pinwheel
