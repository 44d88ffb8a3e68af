#pragma once

#include "media/text_layout.h"

namespace pinwheel {

/// The block's size, in the units of `font_size`.
inline Vec2 measure_text(const Typeface& font, std::string_view text, double font_size) {
    TextLayout layout;
    lay_out_text(font, text, TextAlign::left, layout);
    return layout.size * font_size;
}

} // namespace pinwheel
