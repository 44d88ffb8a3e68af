// What a sprite can wear: a texture, one of its frames, or an animation.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// A frame's place in its picture, in pixels; nothing if the record is malformed.
std::optional<Rect> frame_rect(const Json& frame);

/// Checks a texture's frames and an animation's pictures.
void check_pictures(const Project& project, const Asset& asset, Problems& problems);

} // namespace pinwheel
