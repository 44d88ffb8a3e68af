#include "base/affine3.h"
#include "base/hash.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

void expect_near(Vec3 actual, Vec3 expected) {
    EXPECT_LT(length(actual - expected), 1e-9) << actual.x << ", " << actual.y << ", " << actual.z;
}

TEST(Affine3, EachTurnIsAnticlockwiseFromTheEndOfItsAxis) {
    EXPECT_EQ(Affine3::of({}, {90, 0, 0}).direction({0, 1, 0}), (Vec3{0, 0, 1}));
    EXPECT_EQ(Affine3::of({}, {0, 90, 0}).direction({0, 0, 1}), (Vec3{1, 0, 0}));
    EXPECT_EQ(Affine3::of({}, {0, 0, 90}).direction({1, 0, 0}), (Vec3{0, 1, 0}));
}

TEST(Affine3, APlaceIsRollThenPitchThenYawAndCanBeTakenApartAndUndone) {
    Random random{7};
    const auto within = [&](double reach) { return (2 * random.fraction() - 1) * reach; };
    for (int round = 0; round < 200; ++round) {
        const Vec3 turn{round % 10 == 0 ? 90 : within(90), within(180), within(180)};
        const Vec3 scale{round % 2 == 0 ? -2 : 0.5, 3, 1.5};
        const Vec3 point{within(9), within(9), within(9)};
        const Affine3 place = Affine3::of({1, 2, 3}, turn, scale);
        const Affine3 by_steps = Affine3{.origin = {1, 2, 3}} * Affine3::turn_about({0, 1, 0}, turn.y) *
                                 Affine3::turn_about({1, 0, 0}, turn.x) * Affine3::turn_about({0, 0, 1}, turn.z) *
                                 Affine3::of({}, {}, scale);
        expect_near(place.point(point), by_steps.point(point));
        expect_near(Affine3::of(place.origin, place.rotation(), place.scale()).point(point), place.point(point));
        expect_near(place.inverse().point(place.point(point)), point);
    }
}

TEST(Affine3, ARayMeetsOnlyAPlaneInFrontOfIt) {
    const Ray3 ray{{0, 4, 0}, {0.6, -0.8, 0}};
    expect_near(ray.through_plane({}, {0, 1, 0}).value_or(Vec3()), {3, 0, 0});
    EXPECT_FALSE(ray.through_plane({0, 5, 0}, {0, 1, 0}));
    EXPECT_FALSE(ray.through_plane({0, 0, 1}, {0, 0, 1}));
}

} // namespace
} // namespace pinwheel
