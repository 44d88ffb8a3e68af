#pragma once

#include "base/pixels.h"
#include "base/result.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

enum class FontWeight : std::uint8_t { regular, bold };

/// A shape's number within its font. 0 is the font's sign for a character that it lacks.
enum class Glyph : std::uint16_t { missing = 0 };

struct GlyphBitmap {
    /// Relative to the pen, which is on the baseline. Empty for a space.
    PixelRect area;
    /// How much of each pixel is ink, row after row from the top.
    std::vector<std::uint8_t> coverage;
};

/// The file of the font that comes with Pinwheel: Inter, regular or semibold.
std::string_view built_in_font_file(FontWeight weight);

/// A TrueType or OpenType font. Lengths are in ems, so layout is the same at every size: multiply by the font size.
/// Asking fills caches, so one font serves one thread.
class Font {
public:
    static Font built_in(FontWeight weight);
    static Result<Font> from_file(std::string bytes);

    Font(Font&& other) noexcept;
    Font& operator=(Font&& other) noexcept;
    ~Font();

    /// From the top of a line down to its baseline.
    double ascent() const;
    double line_height() const;

    Glyph glyph(char32_t character) const;
    double advance(Glyph glyph) const;
    /// What to add to the advance of `left` when `right` follows it.
    double kerning(Glyph left, Glyph right) const;

    /// Draws at `pixel_size` pixels to the em, with the pen `shift` of a pixel to the right of a pixel's edge.
    GlyphBitmap rasterize(Glyph glyph, double pixel_size, double shift = 0) const;

private:
    struct Face;
    explicit Font(std::unique_ptr<Face> face);

    std::unique_ptr<Face> face_;
};

} // namespace pinwheel
