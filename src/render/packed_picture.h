#pragma once

#include "render/picture_library.h"

namespace pinwheel {

/// Where the texels of a picture lie, when the whole of it is drawn at `size` around the origin of `place`.
struct TexelQuad {
    Affine place;
    Vec2 size;
};

/// Undoes a frame's trimming and turning. A negative size mirrors it.
TexelQuad unpacked(const Affine& place, Vec2 size, const Picture& picture);

/// As `DrawList::add`, for a picture that may be packed or have a border.
void add_picture(DrawList& list, const Affine& place, Vec2 size, const Picture& picture, Color tint);

} // namespace pinwheel
