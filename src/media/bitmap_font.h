#pragma once

#include "base/pixels.h"
#include "base/result.h"
#include "media/typeface.h"

#include <map>

namespace pinwheel {

/// Letters that are parts of pictures. At a font size of `em()`, those are drawn 1:1.
class BitmapFont final : public Typeface {
public:
    struct Letter {
        std::size_t page = 0;
        PixelRect source{};
        /// In the page's pixels: from the pen, at the top of its line, to the source's corner; and to the next pen.
        Vec2 offset{};
        double advance = 0;
    };

    static bool is_bmfont(std::string_view file);
    /// In its text, XML or binary form.
    static Result<BitmapFont> from_bmfont(std::string_view file);
    /// `characters` fill the cells in reading order. With none, it is ASCII from the space on.
    static BitmapFont from_grid(PixelSize picture, PixelSize cell, std::string_view characters);

    double em() const { return em_; }
    const Letter& letter(Glyph glyph) const { return letters_[static_cast<std::size_t>(glyph)]; }
    std::size_t page_count() const;

    double ascent() const override { return base_ / em_; }
    double line_height() const override { return line_height_ / em_; }
    /// A font with letters in only one case uses those for the other too. What it lacks is a gap.
    Glyph glyph(char32_t character) const override;
    double advance(Glyph glyph) const override { return letter(glyph).advance / em_; }
    double kerning(Glyph left, Glyph right) const override;

private:
    friend class BmfontReader;

    void add(char32_t character, const Letter& letter);

    double em_ = 1;
    double line_height_ = 1;
    double base_ = 1;
    std::vector<Letter> letters_{1};
    std::map<char32_t, Glyph> glyphs_;
    std::map<std::pair<Glyph, Glyph>, double> kerning_;
};

} // namespace pinwheel
