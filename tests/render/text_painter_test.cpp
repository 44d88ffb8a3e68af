#include "render/drawing.h"
#include "render/text_painter.h"

namespace pinwheel {
namespace {

Rect inked_area(const Image& image) {
    Rect area{image.size().vec(), {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a > 127) {
                area.min = {std::min<double>(area.min.x, x), std::min<double>(area.min.y, y)};
                area.max = {std::max<double>(area.max.x, x + 1), std::max<double>(area.max.y, y + 1)};
            }
        }
    }
    return area;
}

class PaintedText : public Drawing {
protected:
    /// With the world's origin at the pixel (200, 200).
    Image paint(std::string_view text, const TextStyle& style, double zoom = 1, const Affine& place = {}) {
        list.reset(View::filling({}, zoom, {400, 400}), transparent);
        painter.add(list, place, text, style);
        return draw();
    }

    TextPainter painter{textures};
};

TEST_F(PaintedText, ZoomingInIsTheSameAsALargerFont) {
    const Image large = paint("Sharp", {.size = 80});
    EXPECT_GT(count(large, white), 1000U);
    EXPECT_TRUE(paint("Sharp", {.size = 10}, 8) == large);
}

TEST_F(PaintedText, AnUprightGlyphIsTheFontsOwnBitmap) {
    const Font font = Font::built_in(FontWeight::regular);
    std::vector<std::uint8_t> expected = font.rasterize(font.glyph(U'g'), 17).coverage;
    std::vector<std::uint8_t> drawn;
    for (const Color pixel : paint("g", {.size = 17, .align = TextAlign::left}, 1, {.origin = {0.05, 0.37}}).pixels) {
        drawn.push_back(pixel.a);
    }
    std::erase(expected, 0);
    std::erase(drawn, 0);
    EXPECT_EQ(drawn, expected);
}

TEST_F(PaintedText, AlignmentSaysWhichEdgeIsAtTheOrigin) {
    EXPECT_NEAR(inked_area(paint("HHH", {.size = 30, .align = TextAlign::left})).min.x, 200, 4);
    EXPECT_NEAR(inked_area(paint("HHH", {.size = 30, .align = TextAlign::right})).max.x, 200, 4);
    const Vec2 middle = inked_area(paint("H\nHHH", {.size = 30})).center();
    EXPECT_NEAR(middle.x, 200, 1);
    EXPECT_NEAR(middle.y, 200, 1);
}

TEST_F(PaintedText, TheInkLiesWithinTheBounds) {
    const TextStyle style{.size = 40, .color = red, .align = TextAlign::right, .bold = true};
    const Image image = paint("Big\nquiz", style);
    const Rect bounds = painter.bounds("Big\nquiz", style);
    EXPECT_GT(count(image, red), 500U);
    EXPECT_TRUE(bounds.contains(inked_area(image).min - Vec2{200, 200}));
    EXPECT_TRUE(bounds.contains(inked_area(image).max - Vec2{200, 200}));
}

TEST_F(PaintedText, TurnedTextKeepsItsSize) {
    const Vec2 upright = inked_area(paint("HHH", {.size = 30})).size();
    const Vec2 turned = inked_area(paint("HHH", {.size = 30}, 1, {{0, 1}, {-1, 0}})).size();
    EXPECT_NEAR(turned.x, upright.y, 1);
    EXPECT_NEAR(turned.y, upright.x, 1);
}

TEST_F(PaintedText, HugeTextIsEnlargedFromTheLargestRaster) {
    const double height = inked_area(paint("H", {.size = 250})).size().y;
    EXPECT_NEAR(inked_area(paint("H", {.size = 500})).size().y, 2 * height, 3);
    EXPECT_LT(list.quads()[0].source[3], TextPainter::max_raster_size);
}

TEST_F(PaintedText, TextWithNoSizeDrawsNothing) {
    EXPECT_EQ(count(paint("H", {.size = 0}), transparent), 400U * 400);
    EXPECT_EQ(count(paint("H", {.size = 1e308}, 100), transparent), 400U * 400);
}

TEST_F(PaintedText, ZoomingForeverNeitherFillsMemoryNorLosesGlyphs) {
    const Image before = paint("MW", {.size = 100});
    // Together these glyphs would cover all the pages twice.
    for (int step = 0; step < 400; ++step) {
        list.reset(View::filling({}, 1 + step / 1000.0, {1000, 400}), transparent);
        painter.add(list, {}, "MW", {.size = 180});
        ASSERT_EQ(list.quads().size(), 2U) << step;
    }
    EXPECT_EQ(textures.find("/glyphs/5"), TextureId::none);
    EXPECT_TRUE(paint("MW", {.size = 100}) == before);
}

} // namespace
} // namespace pinwheel
