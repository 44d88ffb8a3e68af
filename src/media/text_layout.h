// Where each glyph of a text goes. There is no shaping, so scripts that join their letters or run from right to left
// come out wrong.
#pragma once

#include "media/font.h"

namespace pinwheel {

enum class TextAlign : std::uint8_t { left, center, right };

/// How far along a line the point is that lines up with the others: 0 is its start and 1 its end.
constexpr double anchor_of(TextAlign align) {
    return align == TextAlign::left ? 0 : align == TextAlign::center ? 0.5 : 1;
}

struct PlacedGlyph {
    Glyph glyph;
    /// On the baseline, from the top left of the block.
    Vec2 pen;
};

/// In ems.
struct TextLayout {
    std::vector<PlacedGlyph> glyphs;
    /// The widest line by the height of all lines. An empty text is one line high.
    Vec2 size;
};

/// In ems.
struct TextSpacing {
    double letters = 0;
    /// A factor.
    double lines = 1;
    /// If not 0, a longer line breaks after a space or hyphen or beside an ideograph, and else wherever it must.
    double wrap_width = 0;
};

/// Replaces what `layout` holds, keeping its memory. `text` is UTF-8, and each byte that is not shows as U+FFFD.
void lay_out_text(const Typeface& font, std::string_view text, TextAlign align, TextLayout& layout,
                  const TextSpacing& spacing = {});

} // namespace pinwheel
