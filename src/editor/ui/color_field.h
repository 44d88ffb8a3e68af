#pragma once

#include "base/color.h"
#include "editor/field_edit.h"

namespace pinwheel {

/// A swatch that opens a picker and palettes, and a box that takes whatever `read_color` does. `width` is in pixels.
FieldEdit color_field(std::string_view label, Color color, float width);

} // namespace pinwheel
