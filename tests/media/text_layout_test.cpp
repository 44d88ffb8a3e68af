#include "media/measure_text.h"
#include "media/text_layout.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

class Layout : public testing::Test {
protected:
    TextLayout of(std::string_view text, TextAlign align = TextAlign::left) const {
        TextLayout layout;
        lay_out_text(font, text, align, layout);
        return layout;
    }

    std::vector<Glyph> glyphs_of(std::string_view text) const {
        std::vector<Glyph> glyphs;
        for (const PlacedGlyph& placed : of(text).glyphs) {
            glyphs.push_back(placed.glyph);
        }
        return glyphs;
    }

    const Font font = Font::built_in(FontWeight::regular);
    const double h_width = font.advance(font.glyph(U'H'));
};

TEST_F(Layout, ABlockIsAsWideAsItsWidestLine) {
    const Vec2 size = measure_text(font, "H\nHHH\n", 10);
    EXPECT_DOUBLE_EQ(size.x, 30 * h_width);
    EXPECT_DOUBLE_EQ(size.y, 30 * font.line_height());
    EXPECT_EQ(measure_text(font, "", 1), (Vec2{0, font.line_height()}));
}

TEST_F(Layout, AShortLineIsAlignedWithinTheBlock) {
    EXPECT_NEAR(of("H\nHHH", TextAlign::left).glyphs[0].pen.x, 0, 1e-12);
    EXPECT_NEAR(of("H\nHHH", TextAlign::center).glyphs[0].pen.x, h_width, 1e-12);
    EXPECT_NEAR(of("H\nHHH", TextAlign::right).glyphs[0].pen.x, 2 * h_width, 1e-12);
}

TEST_F(Layout, CharactersOfEveryLengthAreOneGlyph) {
    EXPECT_EQ(glyphs_of("aé€🄰"), (std::vector{font.glyph(U'a'), font.glyph(U'é'), font.glyph(U'€'), font.glyph(U'🄰')}));
}

TEST_F(Layout, ABadByteSpoilsOnlyItself) {
    EXPECT_EQ(glyphs_of("x\xffy\xe2\x82"), glyphs_of("x\ufffdy\ufffd\ufffd"));
}

TEST_F(Layout, ACarriageReturnTakesNoRoomAndATabFourSpaces) {
    EXPECT_EQ(of("H\r\nH").size, of("H\nH").size);
    EXPECT_DOUBLE_EQ(of("\t").size.x, of("    ").size.x);
}

} // namespace
} // namespace pinwheel
