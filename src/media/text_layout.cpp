#include "media/text_layout.h"

#include "base/text.h"

#include <algorithm>
#include <span>

namespace pinwheel {
namespace {

constexpr int spaces_in_tab = 4;

char32_t take_character(std::string_view& text) {
    const std::size_t size = utf8_character_size(text);
    if (size == 0) {
        text.remove_prefix(1);
        return U'\ufffd';
    }
    char32_t character = static_cast<std::uint8_t>(text[0]) & (size == 1 ? 0x7fU : 0x7fU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        character = character << 6 | (static_cast<std::uint8_t>(byte) & 0x3fU);
    }
    text.remove_prefix(size);
    return character;
}

/// Returns the line's width.
double append_line(const Font& font, std::string_view line, double baseline, std::vector<PlacedGlyph>& glyphs) {
    double x = 0;
    Glyph previous = Glyph::missing;
    while (!line.empty()) {
        const char32_t character = take_character(line);
        if (character < U' ') {
            x += character == U'\t' ? spaces_in_tab * font.advance(font.glyph(U' ')) : 0;
            previous = Glyph::missing;
            continue;
        }
        const Glyph glyph = font.glyph(character);
        if (previous != Glyph::missing) {
            x += font.kerning(previous, glyph);
        }
        glyphs.push_back({glyph, {x, baseline}});
        x += font.advance(glyph);
        previous = glyph;
    }
    return x;
}

void shift(std::span<PlacedGlyph> glyphs, double distance) {
    for (PlacedGlyph& glyph : glyphs) {
        glyph.pen.x += distance;
    }
}

} // namespace

void lay_out_text(const Font& font, std::string_view text, TextAlign align, TextLayout& layout) {
    const double anchor = anchor_of(align);
    layout.glyphs.clear();
    layout.size = {};
    // The block's width is known only at the end, so lines are first aligned on x = 0 and then moved together.
    for (std::size_t start = 0; start <= text.size();) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const std::size_t first = layout.glyphs.size();
        const double width = append_line(font, line, layout.size.y + font.ascent(), layout.glyphs);
        shift(std::span(layout.glyphs).subspan(first), -anchor * width);
        layout.size = {std::max(layout.size.x, width), layout.size.y + font.line_height()};
        start += line.size() + 1;
    }
    shift(layout.glyphs, anchor * layout.size.x);
}

Vec2 measure_text(const Font& font, std::string_view text, double font_size) {
    TextLayout layout;
    lay_out_text(font, text, TextAlign::left, layout);
    return layout.size * font_size;
}

} // namespace pinwheel
