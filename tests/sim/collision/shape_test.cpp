#include "random_geometry.h"
#include "sim/collision/shape.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

using namespace sample;

TEST(Shape, BoundsFollowRotationScaleAndShear) {
    EXPECT_EQ(bounds(box({10, 20}, {8, 2}, 90)), (Rect{{9, 16}, {11, 24}}));
    EXPECT_EQ(bounds(box_shape({{-2, 0}, {1, 1}, {}}, {2, 2})), (Rect{{-3, -1}, {3, 1}}));
}

TEST(Shape, ACircleTakesTheLargerScale) {
    EXPECT_EQ(bounds(circle_shape({{0, 2}, {-3, 0}, {1, 1}}, 5)), (Rect{{-14, -14}, {16, 16}}));
}

TEST(Shape, TouchingIsNotOverlapping) {
    const Shape square = box({}, {10, 10});
    EXPECT_FALSE(overlaps(square, box({10, 3}, {10, 10})));
    EXPECT_TRUE(overlaps(square, box({9.999, 3}, {10, 10})));
    EXPECT_FALSE(overlaps(square, circle({8, 9}, 5)));
    EXPECT_TRUE(overlaps(square, circle({8, 9}, 5.001)));
    EXPECT_FALSE(overlaps(circle({}, 2), circle({3, 4}, 3)));
    EXPECT_TRUE(overlaps(circle({}, 2), circle({3, 4}, 3.001)));
}

TEST(Shape, TheEmptyCornersOfARotatedBoxsBoundsAreEmpty) {
    const Shape diamond = box({}, {10, 10}, 45);
    EXPECT_FALSE(overlaps(diamond, box({6, 6}, {4, 4})));
    EXPECT_TRUE(overlaps(diamond, box({5, 5}, {4, 4})));
    EXPECT_FALSE(contains(diamond, {4, 4}));
    EXPECT_TRUE(contains(diamond, {7, 0}));
}

TEST(Shape, OneWhollyInsideAnotherOverlapsIt) {
    EXPECT_TRUE(overlaps(box({}, {100, 100}, 20), circle({3, 3}, 1)));
    EXPECT_TRUE(overlaps(box({}, {1, 1}, 20), circle({3, 3}, 100)));
}

TEST(Shape, ItsEdgeIsPartOfIt) {
    EXPECT_TRUE(contains(box({}, {10, 10}), {5, -5}));
    EXPECT_TRUE(contains(circle({}, 5), {3, 4}));
    EXPECT_FALSE(contains(circle({}, 5), {3, 4.001}));
}

TEST(Shape, AShapeThatHoldsANaNMeetsNothing) {
    const Shape lost = circle({std::numeric_limits<double>::quiet_NaN(), 0}, 5);
    EXPECT_FALSE(overlaps(lost, box({}, {10, 10})));
    EXPECT_FALSE(contains(lost, {}));
}

/// By the definitions, and independent of `contains`.
bool holds(const Shape& shape, Vec2 point) {
    if (shape.kind == ShapeKind::circle) {
        return dot(point - shape.center, point - shape.center) <= shape.radius * shape.radius;
    }
    const Vec2 local = Affine{shape.half_x, shape.half_y, shape.center}.inverse().point(point);
    return std::abs(local.x) <= 1 && std::abs(local.y) <= 1;
}

bool outline_enters(const Shape& shape, const Shape& other) {
    for (int step = 0; step < 1440; ++step) {
        const Vec2 ray = trig::direction(step / 4.0);
        const Vec2 on_square = ray / std::max(std::abs(ray.x), std::abs(ray.y));
        if (holds(other, Affine{shape.half_x, shape.half_y, shape.center}.point(on_square) + ray * shape.radius)) {
            return true;
        }
    }
    return false;
}

TEST(Shape, RandomShapesOverlapWhenTheyShareAPoint) {
    RandomGeometry random(1);
    int overlapping = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const Shape a = random.shape();
        const Shape b = random.shape();
        const Vec2 point = a.center + random.point(10);
        ASSERT_EQ(contains(a, point), holds(a, point)) << trial;
        ASSERT_EQ(overlaps(a, b), outline_enters(a, b) || outline_enters(b, a)) << trial;
        ASSERT_EQ(overlaps(a, b), overlaps(b, a)) << trial;
        overlapping += overlaps(a, b) ? 1 : 0;
    }
    EXPECT_GT(overlapping, 100);
}

} // namespace
} // namespace pinwheel
