#pragma once

#include "media/text_layout.h"
#include "render/font_library.h"
#include "render/glyph_atlas.h"

namespace pinwheel {

struct TextStyle {
    /// The em, in the units of the text's own space.
    double size = 16;
    Color color{};
    TextAlign align = TextAlign::center;
    bool bold = false;
    /// With none, it is the built-in one.
    const LoadedFont* font = nullptr;
    /// These lengths are in the same units.
    TextSpacing spacing{};
    double outline = 0;
    Color outline_color{};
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

    FontLibrary& fonts() { return fonts_; }

private:
    const LoadedFont& font_of(const TextStyle& style);
    /// Fills `layout_`, and returns the block in ems around the text's origin.
    Rect lay_out(std::string_view text, const TextStyle& style);
    /// These two add `layout_`. `em` places its top left corner and its ems, and `outline` is in ems.
    void add_outlines(DrawList& list, const Affine& em, const LoadedFont& font, Color color, double outline);
    void add_bitmaps(DrawList& list, const Affine& em, const LoadedFont& font, Color color) const;
    const AtlasGlyph& rasterized(const LoadedFont& font, Glyph glyph, double size, double shift, double outline);

    FontLibrary fonts_;
    GlyphAtlas atlas_;
    TextLayout layout_;
};

} // namespace pinwheel
