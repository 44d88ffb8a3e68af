#pragma once

#include "base/pixels.h"
#include "base/result.h"
#include "media/typeface.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

enum class FontWeight : std::uint8_t { regular, bold };

struct GlyphBitmap {
    /// Relative to the pen, which is on the baseline. Empty for a space.
    PixelRect area;
    /// How much of each pixel is ink, row after row from the top.
    std::vector<std::uint8_t> coverage;
};

/// The file of the font that comes with Pinwheel: Inter, regular or semibold.
std::string_view built_in_font_file(FontWeight weight);

/// The web player has only the Latin part of those, which holds at least these characters. A game that needs more
/// carries the whole files, as assets at these paths.
constexpr bool is_in_latin_part(char32_t character) {
    return character < 0x180 || (character >= 0x2010 && character <= 0x2027);
}
constexpr std::string_view whole_font_path(FontWeight weight) {
    return weight == FontWeight::bold ? "pinwheel-fonts/Inter-SemiBold.otf" : "pinwheel-fonts/Inter-Regular.otf";
}

/// A TrueType or OpenType font. Asking fills caches, so one font serves one thread.
class Font final : public Typeface {
public:
    static Font built_in(FontWeight weight);
    static Result<Font> from_file(std::string bytes);

    Font(Font&& other) noexcept;
    Font& operator=(Font&& other) noexcept;
    ~Font() override;

    double ascent() const override;
    double line_height() const override;
    Glyph glyph(char32_t character) const override;
    double advance(Glyph glyph) const override;
    double kerning(Glyph left, Glyph right) const override;

    /// Draws at `pixel_size` pixels to the em, with the pen `shift` of a pixel to the right of a pixel's edge, and
    /// `outline` pixels fatter all round.
    GlyphBitmap rasterize(Glyph glyph, double pixel_size, double shift = 0, double outline = 0) const;

private:
    struct Face;
    explicit Font(std::unique_ptr<Face> face);

    std::unique_ptr<Face> face_;
};

} // namespace pinwheel
