#include "render/drawing.h"

#include <random>

namespace pinwheel {
namespace {

using Renderer = Drawing;

constexpr TextureFilter both_filters[] = {TextureFilter::pixel, TextureFilter::smooth};

Image opaque_noise(PixelSize size) {
    std::mt19937 random(1);
    Image image = Image::filled(size, {});
    for (Color& pixel : image.pixels) {
        pixel = Color::unpack(static_cast<std::uint32_t>(random()) | 0xffU);
    }
    return image;
}

TEST_F(Renderer, TheBackgroundAndTheQuadsStayBetweenBlackBars) {
    list.reset(View::letterboxed({{0, 0}, {2, 1}}, {2, 4}), blue);
    list.add({}, {2, 100}, {red});
    EXPECT_EQ(draw().pixels, (std::vector{black, black, red, blue, black, black, black, black}));
}

TEST_F(Renderer, LaterQuadsBlendOverEarlierOnes) {
    start({1, 1}, black);
    list.add({}, {4, 4}, {red});
    list.add({}, {4, 4}, {{0, 0, 255, 51}});
    EXPECT_EQ(draw().at(0, 0), (Color{204, 0, 51}));
}

TEST_F(Renderer, APictureComesBackWithStraightAlpha) {
    start({2, 1}, transparent);
    list.add({}, {2, 2}, {{255, 100, 0, 51}});
    EXPECT_EQ(draw().pixels, (std::vector{Color{255, 100, 0, 51}, transparent}));
}

TEST_F(Renderer, AnImageDrawnOneToOneComesBackExactly) {
    Image image = opaque_noise({301, 77});
    image.at(5, 5) = transparent;
    for (const TextureFilter filter : both_filters) {
        start(image.size(), transparent);
        list.add({.origin = image.size().vec() / 2}, image.size().vec(), {white, textures.put("a", image, filter)});
        EXPECT_TRUE(draw() == image);
    }
}

TEST_F(Renderer, ColourTintsATextureAndANegativeSizeMirrorsIt) {
    start({2, 1}, black);
    const TextureId texture = textures.put("a", {2, 1, {white, red}}, TextureFilter::pixel);
    list.add({.origin = {1, 0.5}}, {-2, 1}, {{100, 200, 0}, texture});
    EXPECT_EQ(draw().pixels, (std::vector{Color{100, 0, 0}, Color{100, 200, 0}}));
}

TEST_F(Renderer, TilesShowNoSeamAndNoNeighbourAtAnyZoomAndPan) {
    Image sheet = Image::filled({48, 48}, red);
    std::mt19937 random(2);
    std::uniform_real_distribution<double> unit;
    for (const TextureFilter filter : both_filters) {
        const TextureId texture = textures.put("sheet", sheet, filter);
        textures.patch(texture, 16, 16, Image::filled({16, 16}, green));
        for (int round = 0; round < 100; ++round) {
            list.reset(View::filling({unit(random) * 16, unit(random) * 16}, 0.2 + unit(random) * 3, {64, 64}), blue);
            for (int row = -12; row <= 12; ++row) {
                for (int column = -12; column <= 12; ++column) {
                    list.add({.origin = {column * 16.0, row * 16.0}}, {16, 16}, {white, texture, {16, 16, 16, 16}});
                }
            }
            ASSERT_EQ(count(draw(), green), 64U * 64) << "round " << round;
        }
    }
}

TEST_F(Renderer, AWhiteShapeOnTransparentBlackLeavesNoFringeOnWhite) {
    const TextureId texture = textures.put("shape", Image::filled({16, 16}, transparent), TextureFilter::smooth);
    textures.patch(texture, 5, 5, Image::filled({6, 6}, white));
    for (const double size : {7.0, 50.0}) {
        const auto over = [&](Color background) {
            start({64, 64}, background);
            list.add({{0.8, 0.6}, {-0.6, 0.8}, {32, 32}}, {size, size}, {white, texture});
            return draw();
        };
        EXPECT_EQ(count(over(white), white), 64U * 64);
        const Image shape = over(black);
        EXPECT_LT(count(shape, black) + count(shape, white), 64U * 64) << "the edge should be soft";
    }
}

TEST_F(Renderer, PixelArtHoldsStillUnderACameraThatFollowsIt) {
    // An odd size puts every texel's edge on the centres of pixels.
    const TextureId texture = textures.put("hero", opaque_noise({7, 5}), TextureFilter::pixel);
    const auto seen_at = [&](Vec2 place) {
        list.reset(View::letterboxed(Rect::around(place, {20, 10}), {60, 30}), black);
        list.add({.origin = place}, {7, 5}, {white, texture});
        return draw();
    };
    const Image first = seen_at({});
    for (const Color texel : textures[texture].image.pixels) {
        EXPECT_EQ(count(first, texel), 9U);
    }
    for (int frame = 1; frame < 144; ++frame) {
        ASSERT_TRUE(seen_at(Vec2{1e7, -3e6} + Vec2{100, 37} * (frame / 144.0)) == first) << "frame " << frame;
    }
}

TEST_F(Renderer, AFinePatternDrawnSmallAveragesOut) {
    Image stripes = Image::filled({64, 64}, black);
    for (std::size_t i = 0; i < stripes.pixels.size(); i += 4) {
        stripes.pixels[i] = white;
    }
    start({5, 5}, red);
    list.add({.origin = {2.5, 2.5}}, {5, 5}, {white, textures.put("a", stripes, TextureFilter::smooth)});
    for (const Color pixel : draw().pixels) {
        EXPECT_NEAR(pixel.g, 64, 2);
    }
}

TEST_F(Renderer, EachQuadGetsItsOwnTextureAcrossBatches) {
    const Image expected = opaque_noise({10, 1});
    start(expected.size(), black);
    for (int x = 0; x < expected.width; ++x) {
        const TextureId texture =
            textures.put(std::to_string(x), Image::filled({x + 1, 3}, expected.at(x, 0)), TextureFilter::pixel);
        list.add({.origin = {x + 0.5, 0.5}}, {1, 1}, {white, texture});
    }
    EXPECT_EQ(draw().pixels, expected.pixels);
    EXPECT_EQ(renderer.draw_calls(), 3);
}

TEST_F(Renderer, AQuadForEveryPixelTakesOneCallForEachMillion) {
    for (const auto& [side, calls] : {std::pair{317, 1}, std::pair{1030, 2}}) {
        const Image expected = opaque_noise({side, side});
        start(expected.size(), black);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                list.add({.origin = {x + 0.5, y + 0.5}}, {1, 1}, {expected.at(x, y)});
            }
        }
        EXPECT_TRUE(draw() == expected);
        EXPECT_EQ(renderer.draw_calls(), calls);
    }
}

TEST_F(Renderer, AChangedTextureShowsInTheSameList) {
    const TextureId texture = textures.put("a", Image::filled({1, 1}, red), TextureFilter::pixel);
    start({1, 100}, black);
    list.add({.origin = {0.5, 50}}, {1, 100}, {white, texture});
    EXPECT_EQ(count(draw(), red), 100U);
    EXPECT_EQ(textures.put("a", Image::filled({1, 100}, green), TextureFilter::pixel), texture);
    EXPECT_EQ(count(draw(), green), 100U);
    textures.patch(texture, 0, 70, Image::filled({1, 1}, blue));
    EXPECT_EQ(draw().at(0, 70), blue);
}

TEST_F(Renderer, TheWindowGetsThePictureTheRightWayUp) {
    // The offscreen context's window is one pixel: the bottom left one of the picture.
    start({1, 2}, red);
    list.add({.origin = {0.5, 1.5}}, {1, 1}, {green});
    ASSERT_TRUE(renderer.draw_to_window(list));
    EXPECT_EQ(renderer.read_window({1, 1}).at(0, 0), green);
}

TEST_F(Renderer, ATargetKeepsItsTextureWhenItsSizeChanges) {
    RenderTarget target;
    start({4, 4}, red);
    ASSERT_TRUE(renderer.draw_to_target(list, target));
    const std::uint32_t texture = target.gl_texture();
    start({9, 5}, red);
    ASSERT_TRUE(renderer.draw_to_target(list, target));
    EXPECT_NE(texture, 0U);
    EXPECT_EQ(target.gl_texture(), texture);
}

TEST_F(Renderer, APictureTooLargeIsRefused) {
    start({100'000, 10}, red);
    EXPECT_TRUE(renderer.draw_to_image(list).problem().message.starts_with("cannot draw a picture of 100000 x 10"));
}

TEST_F(Renderer, ADriverThatLacksAFunctionIsRefused) {
    const auto refused = GlRenderer::create([](const char*) -> GlFunction { return nullptr; }, textures);
    EXPECT_TRUE(refused.problem().message.starts_with("the graphics driver lacks gl"));
}

} // namespace
} // namespace pinwheel
