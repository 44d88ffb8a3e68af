#include "media/font.h"

#include <gtest/gtest.h>

#include <numeric>

namespace pinwheel {
namespace {

int ink_in(const GlyphBitmap& bitmap) {
    return std::accumulate(bitmap.coverage.begin(), bitmap.coverage.end(), 0);
}

TEST(Font, ACapitalStandsOnTheBaselineAndGrowsWithTheSize) {
    const Font font = Font::built_in(FontWeight::regular);
    const PixelRect small = font.rasterize(font.glyph(U'H'), 20).area;
    const PixelRect large = font.rasterize(font.glyph(U'H'), 200).area;
    EXPECT_EQ(small.y + small.height, 0);
    EXPECT_EQ(large.y + large.height, 0);
    EXPECT_NEAR(large.height, small.height * 10, 10);
    EXPECT_LT(large.height, font.ascent() * 200);
}

TEST(Font, ASpaceHasWidthButNoInk) {
    const Font font = Font::built_in(FontWeight::regular);
    EXPECT_GT(font.advance(font.glyph(U' ')), 0.1);
    EXPECT_EQ(ink_in(font.rasterize(font.glyph(U' '), 20)), 0);
}

TEST(Font, BoldHasMoreInk) {
    const Font regular = Font::built_in(FontWeight::regular);
    const Font bold = Font::built_in(FontWeight::bold);
    EXPECT_GT(ink_in(bold.rasterize(bold.glyph(U'H'), 40)), 1.2 * ink_in(regular.rasterize(regular.glyph(U'H'), 40)));
}

TEST(Font, KerningTucksSlantedLettersTogether) {
    const Font font = Font::built_in(FontWeight::regular);
    EXPECT_LT(font.kerning(font.glyph(U'A'), font.glyph(U'V')), -0.02);
    EXPECT_EQ(font.kerning(font.glyph(U'H'), font.glyph(U'H')), 0);
}

TEST(Font, OnlyAFontFileOpens) {
    const std::string file(built_in_font_file(FontWeight::regular));
    EXPECT_NE(Font::from_file(file)->glyph(U'ж'), Glyph::missing);
    EXPECT_FALSE(Font::from_file(file.substr(0, 100)));
    EXPECT_FALSE(Font::from_file(""));
}

} // namespace
} // namespace pinwheel
