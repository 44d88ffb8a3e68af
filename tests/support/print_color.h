#pragma once

#include "base/color.h"

#include <ostream>

namespace pinwheel {

/// Lets GoogleTest show a colour as text instead of as bytes.
inline void PrintTo(Color color, std::ostream* out) {
    *out << color_text(color);
}

} // namespace pinwheel
