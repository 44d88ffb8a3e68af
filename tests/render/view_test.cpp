#include "render/view.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

constexpr Rect camera = Rect::around({100, 50}, {640, 360});

TEST(View, BarsGoOnTheSidesThatAreTooLong) {
    EXPECT_EQ(View::letterboxed(camera, {1280, 720}).viewport, (PixelRect{0, 0, 1280, 720}));
    EXPECT_EQ(View::letterboxed(camera, {1280, 1000}).viewport, (PixelRect{0, 140, 1280, 720}));
    EXPECT_EQ(View::letterboxed(camera, {1000, 180}).viewport, (PixelRect{340, 0, 320, 180}));
}

TEST(View, TheWorldsCornersAreTheViewportsCorners) {
    const View view = View::letterboxed(camera, {1280, 1000});
    EXPECT_EQ(view.to_pixel(camera.min), (Vec2{0, 140}));
    EXPECT_EQ(view.to_world({1280, 860}), camera.max);
}

TEST(View, AFillingViewHasItsCentreInTheMiddle) {
    const View view = View::filling({10, 20}, 4, {200, 100});
    EXPECT_EQ(view.to_pixel({10, 20}), (Vec2{100, 50}));
    EXPECT_EQ(view.to_pixel({11, 20}), (Vec2{104, 50}));
}

TEST(View, AWindowWithNoSizeStillMapsToTheWorld) {
    EXPECT_EQ(View::letterboxed(camera, {0, 0}).to_world({0.5, 0.5}), camera.center());
}

} // namespace
} // namespace pinwheel
