#pragma once

#include <cstdint>

namespace pinwheel {

/// A shape's number within its font. 0 is the font's sign for a character that it lacks.
enum class Glyph : std::uint16_t { missing = 0 };

/// What layout needs of a font. Lengths are in ems, so layout is the same at every size: multiply by the font size.
class Typeface {
public:
    virtual ~Typeface() = default;

    /// From the top of a line down to its baseline.
    virtual double ascent() const = 0;
    virtual double line_height() const = 0;

    virtual Glyph glyph(char32_t character) const = 0;
    virtual double advance(Glyph glyph) const = 0;
    /// What to add to the advance of `left` when `right` follows it.
    virtual double kerning(Glyph left, Glyph right) const = 0;
};

} // namespace pinwheel
