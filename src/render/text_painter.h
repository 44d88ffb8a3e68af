#pragma once

#include "media/text_layout.h"
#include "render/glyph_atlas.h"

namespace pinwheel {

struct TextStyle {
    /// The em, in the units of the text's own space.
    double size = 16;
    Color color{};
    TextAlign align = TextAlign::center;
    bool bold = false;
};

/// Turns text into quads. Glyphs are rasterised at the size they have on the screen, so they are sharp at any zoom.
/// A list with text in it must be drawn before text is added to another, which may reuse the glyphs' places.
class TextPainter {
public:
    /// Larger text is rasterised at this many pixels to the em, and enlarged.
    static constexpr double max_raster_size = 256;

    explicit TextPainter(TextureStore& textures) : atlas_(textures) {}

    /// What `add` covers, in the text's own space. The origin is halfway down the block, and at its left edge, middle
    /// or right edge as the style aligns it.
    Rect bounds(std::string_view text, const TextStyle& style);

    /// `place` is in the world.
    void add(DrawList& list, const Affine& place, std::string_view text, const TextStyle& style) {
        add_in_pixels(list, list.to_pixels(place), text, style);
    }
    void add_in_pixels(DrawList& list, const Affine& place, std::string_view text, const TextStyle& style);

private:
    const Font& font(bool bold) const { return bold ? bold_ : regular_; }
    /// Fills `layout_`, and returns the block in ems around the text's origin.
    Rect lay_out(std::string_view text, const TextStyle& style);
    const AtlasGlyph& rasterized(Glyph glyph, bool bold, double size, double shift);

    Font regular_ = Font::built_in(FontWeight::regular);
    Font bold_ = Font::built_in(FontWeight::bold);
    GlyphAtlas atlas_;
    TextLayout layout_;
};

} // namespace pinwheel
