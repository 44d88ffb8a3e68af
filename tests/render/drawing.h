#pragma once

#include "platform/gl_context.h"
#include "render/gl/renderer.h"
#include "support/print_color.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace pinwheel {

constexpr Color transparent{0, 0, 0, 0};
constexpr Color black{0, 0, 0};
constexpr Color white{255, 255, 255};
constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255};

/// For tests that look at real pixels.
class Drawing : public testing::Test {
protected:
    static void SetUpTestSuite() {
        auto made = GlContext::offscreen();
        ASSERT_TRUE(made) << made.problem().message;
        context = std::make_unique<GlContext>(std::move(*made));
    }
    static void TearDownTestSuite() { context.reset(); }

    /// Starts a picture in which world units are pixels.
    void start(PixelSize size, Color background) { list.reset(View::filling(size.vec() / 2, 1, size), background); }

    Image draw() {
        auto image = renderer.draw_to_image(list);
        EXPECT_TRUE(image) << image.problem().message;
        return std::move(*image);
    }

    static std::size_t count(const Image& image, Color color) { return std::ranges::count(image.pixels, color); }

    static inline std::unique_ptr<GlContext> context;
    TextureStore textures;
    GlRenderer renderer = std::move(*GlRenderer::create(load_gl_function, textures));
    DrawList list;
};

} // namespace pinwheel
