#include "random_geometry.h"
#include "sim/collision/sweep.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace pinwheel {
namespace {

using namespace sample;

constexpr Vec2 right{1, 0};
constexpr Vec2 down{0, 1};

/// Moves as far as the solids allow, and says whether one was in the way. `distance` may be negative.
bool blocked(Shape& body, Vec2 axis, double distance, const std::vector<Shape>& solids) {
    const Vec2 direction = distance < 0 ? -axis : axis;
    double free = std::abs(distance);
    for (const Shape& solid : solids) {
        free = free_distance(body, direction, free, solid);
    }
    body = moved(body, direction * free);
    return free < std::abs(distance);
}

bool overlaps_any(const Shape& body, const std::vector<Shape>& solids) {
    return std::ranges::any_of(solids, [&](const Shape& solid) { return overlaps(body, solid); });
}

std::vector<Shape> floor_of_tiles(Vec2 first, double size, double degrees = 0) {
    std::vector<Shape> tiles(100);
    double along = 0;
    for (Shape& tile : tiles) {
        tile = box(first + trig::direction(degrees) * along, {size, size}, degrees);
        along += size;
    }
    return tiles;
}

TEST(Sweep, WholeNumbersGiveWholeNumbers) {
    const Shape wall = box({100, 0}, {10, 50});
    EXPECT_EQ(free_distance(box({}, {20, 20}), right, 500, wall), 85);
    EXPECT_EQ(free_distance(box({200, 0}, {20, 6}, 90), -right, 500, wall), 92);
    EXPECT_EQ(free_distance(circle({}, 7), right, 500, wall), 88);
    EXPECT_EQ(free_distance(circle({0, 28}, 5), right, 500, wall), 91);
    EXPECT_EQ(free_distance(wall, -right, 500, circle({}, 7)), 88);
    EXPECT_EQ(free_distance(circle({}, 2), down, 500, circle({3, 100}, 3)), 96);
    EXPECT_EQ(free_distance(box({}, {20, 20}), right, 30, wall), 30);
    EXPECT_EQ(free_distance(box({}, {20, 20}), -right, 500, wall), 500);
}

TEST(Sweep, AFallFromAFractionalHeightLandsOnAWholeNumber) {
    RandomGeometry random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        Shape body =
            trial % 2 == 0 ? box({0, random.between(80, 92)}, {16, 16}) : circle({0, random.between(80, 92)}, 8);
        ASSERT_TRUE(blocked(body, down, 20, {box({0, 108}, {64, 16})}));
        ASSERT_EQ(body.center.y, 92);
    }
}

TEST(Sweep, AWallWithNoThicknessStillBlocks) {
    EXPECT_EQ(free_distance(box({}, {2, 2}), right, 1e9, box({10, 0}, {0, 50})), 9);
    EXPECT_EQ(free_distance(circle({}, 1), right, 1e9, box({10, 0}, {0, 50})), 9);
    EXPECT_NEAR(free_distance(circle({}, 1), right, 1e9, box({10, 0}, {0, 50}, 60)), 8, 1e-12);
}

TEST(Sweep, BoxesAndBallsSlideOverAHundredTilesWithoutASnagOrAHop) {
    RandomGeometry random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const Vec2 first = random.point(trial < 20 ? 100 : 1e7);
        const double size = random.between(10, 20);
        const std::vector<Shape> tiles = floor_of_tiles(first, size);
        const Vec2 start = first - Vec2{0, 40.3};
        Shape body = trial % 2 == 0 ? box(start, {11.3, 13.7}) : circle(start, 6.85);
        ASSERT_TRUE(blocked(body, down, 100, tiles));
        while (body.center.x < tiles.back().center.x) {
            ASSERT_FALSE(blocked(body, right, 1.37, tiles)) << trial;
            ASSERT_TRUE(blocked(body, down, 500.0 / 3600, tiles)) << trial;
            ASSERT_NEAR(body.center.y, first.y - size / 2 - 6.85, 1e-8);
            ASSERT_FALSE(overlaps_any(body, tiles));
        }
    }
}

TEST(Sweep, ABodySlidesAlongARotatedRowOfTiles) {
    const std::vector<Shape> tiles = floor_of_tiles({0.3, 0.7}, 16, 25);
    for (Shape body : {box({10, -40}, {9, 9}, 25), circle({10, -40}, 5)}) {
        ASSERT_TRUE(blocked(body, down, 100, tiles));
        for (int tick = 0; tick < 1000; ++tick) {
            ASSERT_FALSE(blocked(body, trig::direction(25), 1.3, tiles));
        }
    }
}

TEST(Sweep, ABallDroppedOnAJointRestsAsOnOneFloorAndRollsEitherWay) {
    const std::vector<Shape> tiles = floor_of_tiles({8, 8}, 16);
    for (const double beside : {0.0, 1e-9, -1e-4, 0.3}) {
        Shape ball = circle({32 + beside, -50}, 6);
        ASSERT_TRUE(blocked(ball, down, 100, tiles));
        EXPECT_EQ(ball.center, (Vec2{32 + beside, -6}));
        EXPECT_FALSE(blocked(ball, right, 5, tiles));
        EXPECT_FALSE(blocked(ball, right, -10, tiles));
    }
}

TEST(Sweep, AVeryFastBodyStaysInsideThinWalls) {
    RandomGeometry random(3);
    for (const double degrees : {0.0, 33.0}) {
        std::vector<Shape> walls;
        for (const double side : {0.0, 90.0, 180.0, 270.0}) {
            walls.push_back(box(trig::direction(degrees + side) * 100, {0.01, 200}, degrees + side));
        }
        for (Shape body : {box({}, {3, 5}), box({}, {3, 5}, 10), circle({}, 0.5)}) {
            for (int tick = 0; tick < 10'000; ++tick) {
                const Vec2 step = random.point(tick % 2 == 0 ? 1e9 : 150);
                blocked(body, right, step.x, walls);
                blocked(body, down, step.y, walls);
                ASSERT_TRUE(contains(box({}, {200, 200}, degrees), body.center)) << tick;
                ASSERT_FALSE(overlaps_any(body, walls)) << tick;
            }
        }
    }
}

TEST(Sweep, TinyMovesDoNotCreepIntoAWall) {
    for (Shape body : {box({}, {2, 2}), circle({}, 1)}) {
        for (int tick = 0; tick < 100; ++tick) {
            blocked(body, right, 1e-7, {box({2, 0}, {2, 20})});
        }
        EXPECT_EQ(body.center.x, 0);
    }
}

TEST(Sweep, AnExistingOverlapCanBeLeftOrKeptButNotDeepened) {
    const Shape ground = box({0, 50}, {1000, 100});
    for (const Shape& sunk : {box({0, -3}, {10, 10}), circle({0.1, -3}, 5), circle({0, 9}, 5), box({}, {9, 9}, 30)}) {
        EXPECT_EQ(free_distance(sunk, down, 500, ground), 0);
        EXPECT_EQ(free_distance(sunk, -down, 1, ground), 1);
        EXPECT_EQ(free_distance(sunk, right, 20, ground), 20);
    }
}

TEST(Sweep, StackedShapesCanPartInAnyDirection) {
    for (const Shape& shape : {box({1, 2}, {10, 20}), box({1, 2}, {10, 20}, 30), circle({1, 2}, 5)}) {
        for (const Vec2 direction : {right, -right, down, -down}) {
            EXPECT_EQ(free_distance(shape, direction, 3, shape), 3);
        }
    }
}

TEST(Sweep, ASolidThatHoldsANaNBlocksNothing) {
    const Shape lost = box({std::numeric_limits<double>::quiet_NaN(), 0}, {10, 10}, 30);
    EXPECT_EQ(free_distance(box({}, {2, 2}), right, 5, lost), 5);
}

TEST(Sweep, RandomMovesAreClearAllTheWayAndStopOnlyAtTheSolid) {
    RandomGeometry random(4);
    int stopped = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Shape mover = random.shape();
        const Shape solid = random.shape();
        const Vec2 direction = random.direction();
        const double free = free_distance(mover, direction, 60, solid);
        if (overlaps(mover, solid)) {
            ASSERT_TRUE(free == 60 || (free == 0 && free_distance(mover, -direction, 60, solid) == 60)) << trial;
            continue;
        }
        for (int step = 1; step <= 32; ++step) {
            ASSERT_FALSE(overlaps(moved(mover, direction * (free * step / 32)), solid)) << trial;
        }
        if (free < 60) {
            ++stopped;
            ASSERT_TRUE(overlaps(moved(mover, direction * (free + 0.002)), solid)) << trial;
        }
    }
    EXPECT_GT(stopped, 1000);
}

} // namespace
} // namespace pinwheel
