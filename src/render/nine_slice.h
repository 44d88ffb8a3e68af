#pragma once

#include "render/picture_library.h"

namespace pinwheel {

/// As `DrawList::add`, in up to nine quads: the picture's corners keep their size, and its edges their thickness. Where
/// `size` has no room for the border, all of the border shrinks alike, so that corners keep their shape.
void add_nine_slice(DrawList& list, const Affine& place, Vec2 size, const Picture& picture, Color tint);

} // namespace pinwheel
