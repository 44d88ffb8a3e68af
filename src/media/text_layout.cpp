#include "media/text_layout.h"

#include "base/text.h"

#include <algorithm>
#include <span>

namespace pinwheel {
namespace {

constexpr int spaces_in_tab = 4;

/// The kana and ideographs, which are written with no spaces. Their full stops and commas come before, and begin no
/// line.
bool is_ideograph(char32_t character) {
    return character >= 0x3040 && character <= 0x9fff;
}

/// Takes as much of `line` as fits, and returns the width of that.
double append_line(const Typeface& font, std::string_view& line, double baseline, const TextSpacing& spacing,
                   std::vector<PlacedGlyph>& glyphs) {
    struct Break {
        std::string_view rest;
        std::size_t glyphs;
        double width;
    };
    const std::size_t first = glyphs.size();
    std::optional<Break> last_break;
    double x = 0;
    // Up to the last thing that is no space.
    double ink = 0;
    Glyph previous = Glyph::missing;
    for (bool may_break = false; !line.empty();) {
        const Break here{line, glyphs.size(), ink};
        const char32_t character = take_character(line);
        if (character < U' ') {
            x += character == U'\t' ? spaces_in_tab * font.advance(font.glyph(U' ')) : 0;
            previous = Glyph::missing;
            continue;
        }
        const Glyph glyph = font.glyph(character);
        x += (glyphs.size() > first ? spacing.letters : 0) +
             (previous != Glyph::missing ? font.kerning(previous, glyph) : 0);
        if (character != U' ' && ink > 0) {
            last_break = may_break || is_ideograph(character) ? here : last_break;
            if (spacing.wrap_width > 0 && x + font.advance(glyph) > spacing.wrap_width + 1e-9) {
                const Break end = last_break.value_or(here);
                line = end.rest;
                glyphs.resize(end.glyphs);
                return end.width;
            }
        }
        glyphs.push_back({glyph, {x, baseline}});
        x += font.advance(glyph);
        ink = character != U' ' ? x : ink;
        may_break = character == U' ' || character == U'-';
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

void lay_out_text(const Typeface& font, std::string_view text, TextAlign align, TextLayout& layout,
                  const TextSpacing& spacing) {
    const double anchor = anchor_of(align);
    layout.glyphs.clear();
    layout.size = {};
    // The block's width is known only at the end, so lines are first aligned on x = 0 and then moved together.
    double top = 0;
    for (std::size_t start = 0; start <= text.size();) {
        std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        do {
            const std::size_t first = layout.glyphs.size();
            const double width = append_line(font, line, top + font.ascent(), spacing, layout.glyphs);
            shift(std::span(layout.glyphs).subspan(first), -anchor * width);
            layout.size = {std::max(layout.size.x, width), top + font.line_height()};
            top += font.line_height() * spacing.lines;
        } while (!line.empty());
    }
    shift(layout.glyphs, anchor * layout.size.x);
}

} // namespace pinwheel
