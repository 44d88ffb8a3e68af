#include "base/files.h"
#include "media/bitmap_font.h"
#include "media/measure_text.h"
#include "media/text_layout.h"
#include "support/source_dir.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

using namespace std::string_literals;

const BitmapFont::Letter& letter_of(const BitmapFont& font, char32_t character) {
    return font.letter(font.glyph(character));
}

TEST(BitmapFont, TheSamplesHaveWhatTheirFilesSay) {
    const std::filesystem::path folder = samples_dir() / "fonts";
    if (!std::filesystem::exists(folder)) {
        GTEST_SKIP() << "no samples";
    }
    const BitmapFont text = *BitmapFont::from_bmfont(*read_file(folder / "dejavu/dejavu.fnt"));
    EXPECT_EQ(text.em(), 16);
    EXPECT_EQ(text.line_height() * 16, 19);
    EXPECT_EQ(letter_of(text, U'Ж').source, (PixelRect{21, 247, 19, 14}));
    EXPECT_EQ(letter_of(text, U'é').offset, (Vec2{-1, 1}));
    EXPECT_EQ(measure_text(text, "AéЖ", 16), (Vec2{11 + 10 + 17, 19}));

    const BitmapFont xml = *BitmapFont::from_bmfont(*read_file(folder / "kenney-rocket-xml/kenney-rocket-square.fnt"));
    EXPECT_EQ(letter_of(xml, U'A').source, (PixelRect{156, 57, 25, 18}));
    EXPECT_EQ(measure_text(xml, "A !", 64), (Vec2{2 * (26 + 10 + 6), 64}));
}

TEST(BitmapFont, TheThreeFormsAgreeAndKern) {
    const std::string text = "info size=8\ncommon lineHeight=10 base=7\n"
                             "char id=65 x=1 y=2 width=3 height=4 xoffset=-1 yoffset=0 xadvance=5 page=1\n"
                             "kerning first=65 second=65 amount=-2";
    const std::string xml = R"(<font><info size="8"/><common lineHeight="10" base="7"/><chars><char id="65" x="1" y="2"
        width="3" height="4" xoffset="-1" yoffset="0" xadvance="5" page="1"/></chars>
        <kernings><kerning first="65" second="65" amount="-2"/></kernings></font>)";
    const std::string binary = "BMF\3\1\2\0\0\0\x08\0\2\4\0\0\0\x0a\0\7\0"
                               "\4\x14\0\0\0A\0\0\0\1\0\2\0\3\0\4\0\xff\xff\0\0\5\0\1\x0f"
                               "\5\x0a\0\0\0A\0\0\0A\0\0\0\xfe\xff"s;
    for (const std::string& file : {text, xml, binary}) {
        const Result<BitmapFont> font = BitmapFont::from_bmfont(file);
        ASSERT_TRUE(font) << font.problem().message;
        EXPECT_EQ(letter_of(*font, U'a').source, (PixelRect{1, 2, 3, 4}));
        EXPECT_EQ(letter_of(*font, U'A').offset.x, -1);
        EXPECT_EQ(font->page_count(), 2);
        EXPECT_EQ(measure_text(*font, "AA", 8), (Vec2{8, 10}));
        EXPECT_FALSE(BitmapFont::from_bmfont(file.substr(0, 20)));
    }
}

TEST(BitmapFont, AGridIsReadInRows) {
    const BitmapFont font = BitmapFont::from_grid({17, 20}, {8, 10}, "aé\n0");
    EXPECT_EQ(letter_of(font, U'é').source, (PixelRect{8, 0, 8, 10}));
    EXPECT_EQ(letter_of(font, U'0').source, (PixelRect{0, 10, 8, 10}));
    EXPECT_EQ(font.glyph(U'z'), Glyph::missing);
    EXPECT_EQ(letter_of(BitmapFont::from_grid({16, 8}, {1, 1}, ""), U'A').source, (PixelRect{1, 2, 1, 1}));
}

/// With letters that are one em square, a text's size counts them.
Vec2 size_of(std::string_view text, const TextSpacing& spacing) {
    TextLayout layout;
    lay_out_text(BitmapFont::from_grid({16, 8}, {1, 1}, ""), text, TextAlign::left, layout, spacing);
    return layout.size;
}

TEST(Wrapping, LinesBreakAfterASpaceOrHyphenAndElseWhereTheyMust) {
    EXPECT_EQ(size_of("one two three", {.wrap_width = 7}), (Vec2{7, 2}));
    EXPECT_EQ(size_of("one two three", {.wrap_width = 6}), (Vec2{5, 3}));
    EXPECT_EQ(size_of("well-kept", {.wrap_width = 7}), (Vec2{5, 2}));
    EXPECT_EQ(size_of("abcdefghi", {.wrap_width = 4}), (Vec2{4, 3}));
    EXPECT_EQ(size_of("abc", {.wrap_width = 0.1}), (Vec2{1, 3}));
    EXPECT_EQ(size_of("a 日本語の文", {.wrap_width = 4}), (Vec2{4, 2}));
}

TEST(Wrapping, SpacingLiesOnlyBetweenLettersAndLines) {
    EXPECT_EQ(size_of("abc\nd", {.letters = 0.5, .lines = 2}), (Vec2{4, 3}));
}

} // namespace
} // namespace pinwheel
