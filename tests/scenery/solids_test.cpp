// Casts, the character mover and contacts.
#include "base/hash.h"
#include "base/trig.h"
#include "scenery/height_field.h"
#include "scenery/solids/convex.h"
#include "sim/lifecycle.h"
#include "yard.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;

constexpr Vec3 person{1, 2, 1};
const std::string hero = mesh_at("hero", {0, 1, 0}, person);
const std::string as_ramp = R"("shape": "ramp",)";
const std::string hills =
    R"({"id": "hills", "type": "terrain", "props": {"width": 60, "depth": 60, "height": 6, "resolution": 65}},)";
const std::string tell_contacts = R"(
    function on_collision_enter(self, other) print("+" .. other.name) end
    function on_collision_exit(self, other) print("-" .. other.name) end)";

TEST(Convex, ABallIsAsFarFromATurnedBoxAsItsNearestPointIs) {
    Random random{7};
    const auto any = [&](double most) {
        return Vec3{random.fraction() - 0.5, random.fraction() - 0.5, random.fraction() - 0.5} * (2 * most);
    };
    for (int round = 0; round < 2000; ++round) {
        const Vec3 half = any(1) + Vec3{1.1, 1.1, 1.1};
        const Affine3 frame = Affine3::of(any(100), any(180));
        const Vec3 local = any(3);
        const Vec3 beyond{std::abs(local.x) - half.x, std::abs(local.y) - half.y, std::abs(local.z) - half.z};
        const double inside = std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0);
        const double outside = length(Vec3{std::max(beyond.x, 0.0), std::max(beyond.y, 0.0), std::max(beyond.z, 0.0)});
        // The box goes first, since only that shape must have a volume.
        const physics::Gap gap = physics::way_out({physics::Core::box, frame * Affine3::of({}, {}, half)},
                                                  physics::Convex::ball(frame.point(local), 0.25));
        ASSERT_NEAR(gap.distance, inside + outside - 0.25, 1e-6) << round;
    }
}

TEST(Casts, RaysMeetEachShapeWhereItIsDrawn) {
    Yard yard(level_ground + mesh_at("egg", {0, 5, 0}, {4, 2, 2}, as_sphere) +
              mesh_at("can", {10, 5, 0}, {2, 4, 2}, R"("shape": "cylinder")", R"("rot": [0, 0, 90])") +
              mesh_at("pill", {20, 5, 0}, {2, 6, 2}, R"("shape": "capsule")") +
              mesh_at("ramp", {30, 5, 0}, {2, 2, 4}, as_ramp) +
              mesh_at("diamond", {40, 5, 0}, {1, 1, 1}, "", R"("rot": [0, 0, 45], "scale": [2, 2, 2])"));
    const auto drop = [&](double x, double z) {
        return yard.physics().cast(yard.world(), {x, 20, z}, {x, -1, z}, {}, {});
    };
    EXPECT_NEAR(drop(1, 0).point.y, 5 + std::sqrt(1 - 0.25), 1e-5);
    EXPECT_NEAR(drop(11.9, 0.6).point.y, 5.8, 1e-5);
    EXPECT_THAT(drop(11.9, 0.6).normal, is_at({0, 0.8, 0.6}, 1e-3));
    EXPECT_NEAR(drop(20.6, 0).point.y, 7.8, 1e-5);
    EXPECT_NEAR(drop(30, -1).point.y, 5.5, 1e-5);
    EXPECT_THAT(drop(30, -1).normal, is_at(unit({0, 2, 1}), 1e-6));
    EXPECT_NEAR(drop(40.5, 0).point.y, 5 + std::sqrt(2) - 0.5, 1e-5);
    EXPECT_EQ(drop(40.5, 0).part, yard["diamond"]);
    EXPECT_EQ(drop(50, 0).part, yard["ground"]);
    EXPECT_NEAR(drop(50, 0).distance, 20, 1e-9);
}

TEST(Casts, VolumesStopShortAndSeeOnlyWhatTheyAreAskedTo) {
    Yard yard(mesh_at("home", {}) + mesh_at("coin", {3, 0, 0}, {1, 1, 1}, "", R"("tags": ["item"])") +
              mesh_at("glass", {6, 0, 0}, {1, 9, 9}, R"("collision_layer": 2)") +
              mesh_at("wall", {9, 0, 0}, {1, 9, 9}));
    const auto cast = [&](const Volume& volume, const Sight& sight) {
        return yard.physics().cast(yard.world(), {}, {20, 0, 0}, volume, sight);
    };
    EXPECT_NEAR(cast({.radius = 1}, {}).distance, 4.5, 1e-6);
    EXPECT_NEAR(cast({.size = {3, 1, 1}}, {.mask = 1}).distance, 7, 1e-6);
    EXPECT_EQ(cast({}, {.sees_all = true}).part, yard["coin"]);
    const std::array ignored = {yard["glass"], yard["wall"]};
    EXPECT_FALSE(cast({}, {.ignored = ignored}).part);
    EXPECT_THAT(yard.physics().parts_in(yard.world(), {4.5, 0, 0}, {.radius = 1.1}, 0xffff),
                ElementsAre(yard["coin"], yard["glass"]));

    yard.set("glass", "x", 7);
    EXPECT_NEAR(cast({}, {}).distance, 6.5, 1e-6);
    destroy(yard.world(), yard["glass"]);
    EXPECT_EQ(cast({}, {}).part, yard["wall"]);
}

TEST(Casts, AModelIsItsTrianglesItsHullOrItsBox) {
    constexpr Vec3 size{4, 4, 4};
    Yard yard(mesh_at("a", {0, 2, 0}, size, as_gutter) +
                  mesh_at("b", {10, 2, 0}, size, as_gutter + R"("collides_as": "hull")") +
                  mesh_at("c", {20, 2, 0}, size, as_gutter + R"("collides_as": "box")") +
                  mesh_at("d", {30, 2, 0}, size, R"("shape": "model")") + mesh_at("hero", {1, 9, 0}, person),
              "", gutter);
    const auto height = [&](double x, bool sees_all) {
        return yard.physics().cast(yard.world(), {x + 0.3, 6, 0}, {x + 0.3, -1, 0}, {}, {.sees_all = sees_all}).point.y;
    };
    EXPECT_NEAR(height(0, false), 0.3, 1e-5);
    EXPECT_NEAR(height(10, false), 2, 1e-5);
    EXPECT_NEAR(height(20, false), 4, 1e-5);
    EXPECT_NEAR(height(20, true), 0.3, 1e-5);
    EXPECT_NEAR(height(30, false), 4, 1e-5);
    // Between two sides that are too steep, it has a footing.
    EXPECT_TRUE(yard.walk("hero", {0, -9, 0}, 100, {.max_slope = 30}).floor);
    EXPECT_THAT(yard.at("hero"), is_at({0, 1.5, 0}, 2e-3));
}

TEST(Casts, ATerrainHasTheTrianglesOfItsHeightField) {
    Yard yard(hills);
    const auto field = HeightFields().of(yard.world(), yard.world().get<Terrain>(yard["hills"]));
    for (int cell = 0; cell < 64; cell += 7) {
        // The middle of a cell is on the line that parts it.
        const double x = (cell + 0.5) * 60 / 64 - 30;
        const Hit3 hit = yard.physics().cast(yard.world(), {x, 20, x}, {x, -1, x}, {}, {});
        EXPECT_NEAR(hit.point.y, 6 * (field->at(cell + 1, cell) + field->at(cell, cell + 1)) / 2, 1e-5);
    }
}

TEST(Walking, ItRestsOnTheGroundAndSlidesAlongAWall) {
    Yard yard(level_ground + mesh_at("hero", {0, 3, 0}, person) + mesh_at("wall", {3, 1, 0}, {1, 4, 40}));
    EXPECT_EQ(yard.walk("hero", {0, -5, 0}, 60).floor, yard["ground"]);
    const Vec3 rest = yard.at("hero");
    EXPECT_THAT(rest, is_at({0, 1, 0}, 1e-6));
    yard.walk("hero", {0, -5, 0}, 100);
    EXPECT_EQ(yard.at("hero"), rest);
    EXPECT_TRUE(yard.walk("hero", {6, -1, 3}, 60).hit_wall);
    EXPECT_THAT(yard.at("hero"), is_at({2, 1, 3}, 1e-4));
    EXPECT_TRUE(yard.world().get<Presence>(yard["hero"]).on_floor);
}

TEST(Walking, NoSeamOfAHundredTilesIsFelt) {
    std::string tiles;
    for (int tile = 0; tile < 100; ++tile) {
        tiles += mesh_at(fmt::format("floor{}", tile), {1.0 * tile, -0.5, 0}, {1, 1, 3}) +
                 mesh_at(fmt::format("wall{}", tile), {1.0 * tile, 1, -1}, {1, 2, 1});
    }
    Yard yard(hero + tiles);
    for (int tick = 1; tick <= 800; ++tick) {
        ASSERT_TRUE(yard.walk("hero", {7, -1, tick < 400 ? -2.0 : 0}, 1).floor);
        ASSERT_THAT(yard.at("hero"), is_at({tick * 7.0 / 60, 1, 0}, 1e-3)) << tick;
    }
}

TEST(Walking, ItClimbsAStepButNoLedgeAndComesDownWithoutFalling) {
    Yard yard(level_ground + hero + mesh_at("step", {3, 0.2, 0}, {2, 0.4, 4}) +
              mesh_at("ledge", {5, 0, 0}, {2, 1.64, 4}));
    yard.walk("hero", {3, -1, 0}, 120);
    EXPECT_THAT(yard.at("hero"), is_at({3.5, 1.4, 0}, 1e-4));
    for (int tick = 0; tick < 70; ++tick) {
        ASSERT_TRUE(yard.walk("hero", {-3, -0.1, 0}, 1).floor) << tick;
    }
    EXPECT_THAT(yard.at("hero"), is_at({0, 1, 0}, 2e-3));
}

TEST(Walking, ARampNeitherSlowsItNorMakesItHopNorLetsItSlip) {
    Yard yard(level_ground + hero + mesh_at("ramp", {0, 3, -7}, {8, 6, 10}, as_ramp));
    for (int tick = 0; tick < 90; ++tick) {
        ASSERT_TRUE(yard.walk("hero", {1, -1, -5}, 1).floor) << tick;
    }
    // The rim of its foot is half a metre ahead.
    const Vec3 above{1.5, 1 + 6 * 0.6, -7.5};
    EXPECT_THAT(yard.at("hero"), is_at(above, 1e-3));
    yard.walk("hero", {0, -9, 0}, 200);
    EXPECT_THAT(yard.at("hero"), is_at(above, 1e-3));
    for (int tick = 0; tick < 45; ++tick) {
        ASSERT_TRUE(yard.walk("hero", {-2, -0.1, 10}, 1).floor) << tick;
    }
    EXPECT_THAT(yard.at("hero"), is_at({0, 1, 0}, 1e-3));
}

TEST(Walking, WhatIsTooSteepIsAWallAndIsSlidDown) {
    Yard yard(level_ground + hero + mesh_at("cliff", {0, 4, -4}, {8, 8, 4}, as_ramp));
    EXPECT_TRUE(yard.walk("hero", {0, -1, -5}, 100).floor);
    EXPECT_THAT(yard.at("hero"), is_at({0, 1, -1.5}, 2e-3));
    yard.set("hero", "y", 7);
    yard.set("hero", "z", -4);
    const Walked sliding = yard.walk("hero", {0, -6, 0}, 20);
    EXPECT_TRUE(sliding.slides);
    EXPECT_FALSE(sliding.floor);
    EXPECT_EQ(yard.walk("hero", {0, -6, 0}, 100).floor, yard["ground"]);
}

TEST(Walking, ItGetsOutOfAHillAndFollowsTheTerrain) {
    Yard yard(hills + mesh_at("hero", {-25, 0.5, -20}, person));
    for (int tick = 1; tick <= 500; ++tick) {
        ASSERT_EQ(yard.walk("hero", {6, -1, 4}, 1).floor, yard["hills"]) << tick;
        const Vec3 at = yard.at("hero");
        ASSERT_LT(length(at.xz() - Vec2{-25 + tick * 0.1, -20 + tick * 4.0 / 60}), 1e-6) << tick;
        const std::array own = {yard["hero"]};
        const double height = yard.physics().cast(yard.world(), at, at - Vec3{0, 9, 0}, {}, {.ignored = own}).distance;
        ASSERT_TRUE(height > 1 - 1e-4 && height < 1.6) << tick << " " << height;
    }
}

TEST(Walking, AJumpRisesByItsStepsUntilACeilingAndNothingTunnels) {
    Yard yard(level_ground + hero + mesh_at("roof", {0, 4, 0}, {4, 0, 4}) +
              mesh_at("foil", {1.5, 2, 0}, {0.001, 9, 4}));
    EXPECT_FALSE(yard.walk("hero", {0, 6, 0}, 15).floor);
    EXPECT_NEAR(yard.at("hero").y, 2.5, 1e-9);
    EXPECT_TRUE(yard.walk("hero", {0, 6000, 0}, 1).hit_ceiling);
    EXPECT_TRUE(yard.walk("hero", {60000, 0, 0}, 1).hit_wall);
    EXPECT_THAT(yard.at("hero"), is_at({1, 3, 0}, 1e-3));
}

TEST(Walking, ItRidesAPlatformOnceATick) {
    for (const double lift : {3.0, -3.0}) {
        Yard yard(hero + mesh_at("lift", {0, -0.5, 0}, {4, 1, 4}, fmt::format(R"("velocity": [2, {}, 0])", lift)));
        yard.physics().walk(yard.world(), yard["hero"], {}, {});
        for (int tick = 0; tick < 60; ++tick) {
            yard.walk("hero", {}, 1);
            ASSERT_TRUE(yard.physics().walk(yard.world(), yard["hero"], {0, -0.01, 0}, {}).floor);
        }
        EXPECT_THAT(yard.at("hero"), is_at({2, 1 + lift, 0}, 1e-4));
    }
}

TEST(Walking, ItTurnsWithATurntable) {
    Yard yard(mesh_at("hero", {0, 1, 3}, person) + mesh_at("table", {0, -0.5, 0}, {8, 1, 8}, R"("shape": "cylinder")") +
              below("table", "body", R"("motion": "kinematic", "spin_y": 90)"));
    yard.physics().walk(yard.world(), yard["hero"], {}, {});
    yard.walk("hero", {0, -1, 0}, 60);
    EXPECT_THAT(yard.at("hero"), is_at({3, 1, 0}, 1e-4));
    EXPECT_NEAR(yard.get("hero", "rotation_y"), 90, 1e-6);
}

TEST(Walking, ASolidPushesItAsideButNotThroughAWall) {
    Yard yard(level_ground + mesh_at("hero", {0, 0.3, 0}, person) +
              mesh_at("ram", {-3, 2, 0}, {2, 4, 9}, R"("velocity": [3, 0, 0])") +
              mesh_at("wall", {3, 2, 0}, {0.1, 4, 9}));
    yard.walk("hero", {0, -1, 0}, 60);
    EXPECT_THAT(yard.at("hero"), is_at({1.5, 1, 0}, 1e-4));
    yard.walk("hero", {0, -1, 0}, 28);
    EXPECT_THAT(yard.at("hero"), is_at({2.45, 1, 0}, 1e-3));
}

TEST(Walking, WalkersBlockEachOtherAsCylindersAndTheirOwnMeshesDoNot) {
    Yard yard(level_ground + hero +
              mesh_at("bag", {0.6, 0, 0}, {0.5, 0.5, 0.5}, "", R"("parent": "hero", "tags": ["bag"])") +
              mesh_at("dog", {3, 0.15, 3}, {1, 0.3, 1}));
    yard.walk("dog", {0, -1, 0}, 1);
    yard.walk("hero", {3, -1, 3}, 90);
    EXPECT_THAT(yard.at("hero"), is_at({3 - std::sqrt(0.5), 1, 3 - std::sqrt(0.5)}, 0.01));
}

TEST(Walking, TwoThatBeginInOnePlaceEndUpSideBySide) {
    Yard yard(level_ground + hero + mesh_at("twin", {0, 1, 0}, person));
    for (int tick = 0; tick < 3; ++tick) {
        yard.walk("hero", {0, -1, 0}, 1);
        yard.walk("twin", {0, -1, 0}, 1);
    }
    EXPECT_GT(length(yard.at("hero").xz() - yard.at("twin").xz()), 0.999);
    EXPECT_NEAR(yard.at("hero").y + yard.at("twin").y, 2, 1e-4);
}

TEST(Walking, ARandomWalkThroughClutterNeverEndsInsideIt) {
    Random random{3};
    std::string clutter = level_ground + mesh_at("hero", {0, 9, 0}, person);
    const std::array shapes = {"cube", "sphere", "cylinder", "capsule", "ramp"};
    const auto any = [&](double most) { return Vec3{random.fraction(), random.fraction(), random.fraction()} * most; };
    for (std::size_t index = 0; index < 60; ++index) {
        const Vec3 place = any(16) - Vec3{8, 0, 8};
        const Vec3 size = any(3) + Vec3{0.1, 0.1, 0.1};
        clutter += mesh_at(fmt::format("rock{}", index), {place.x, place.y / 8, place.z}, size,
                           fmt::format(R"("shape": "{}")", shapes[index % 5]), R"("rot": )" + listed(any(360)));
    }
    Yard yard(clutter);
    for (int leg = 0; leg < 300; ++leg) {
        const Vec3 goal = any(16) - Vec3{8, 0, 8} - yard.at("hero");
        for (int tick = 0; tick < 20; ++tick) {
            const Vec3 before = yard.at("hero");
            const Vec3 step = unit({goal.x, 0, goal.z}) * 0.15 + Vec3{0, leg % 4 == 0 ? 0.15 : -0.15, 0};
            yard.physics().walk(yard.world(), yard["hero"], step, {});
            ASSERT_LT(length(yard.at("hero").xz() - before.xz()), 0.31) << leg;
            // A box that fits in its cylinder.
            ASSERT_THAT(yard.physics().parts_in(yard.world(), yard.at("hero"), {.size = {0.705, 1.998, 0.705}}, 0xffff),
                        ElementsAre(yard["hero"]))
                << leg;
        }
    }
}

TEST(Contacts, AFastBulletMissesNoThinTarget) {
    for (int start = 0; start < 10; ++start) {
        Yard yard(mesh_at("shot", {-0.13 * start, 0, 0}, {0.1, 0.1, 0.1}, R"("velocity": [90, 0, 0])",
                          R"("tags": ["bullet"])") +
                      script_on("shot") + mesh_at("near", {0.3, 0, 0}, {0.1, 1, 1}) +
                      mesh_at("far", {9, 0, 0}, {0.1, 1, 1}) + mesh_at("aside", {5, 0.7, 0}) +
                      mesh_at("other", {7, 0, 0}, {1, 1, 1}, R"("collision_mask": 2)"),
                  tell_contacts);
        EXPECT_EQ(yard.tick(20), "+near -near +far -far");
    }
}

TEST(Contacts, WhatIsPutElsewhereMeetsNothingOnTheWay) {
    Yard yard(hero + script_on("hero") + mesh_at("zone", {5, 1, 0}, {1, 1, 1}, R"("collision": "trigger")"),
              tell_contacts);
    yard.tick();
    yard.set("hero", "x", 10);
    EXPECT_EQ(yard.tick(), "");
    yard.set("hero", "x", 5);
    EXPECT_EQ(yard.tick(9), "+zone");
}

TEST(Contacts, PlacedWallsRaiseNothingUntilOneMoves) {
    Yard yard(level_ground + mesh_at("wall", {}) + script_on("wall") + mesh_at("post", {0.5, 0, 0}), tell_contacts);
    EXPECT_EQ(yard.tick(9), "");
    yard.set("post", "x", 0.6);
    EXPECT_EQ(yard.tick(9), "+post");
    yard.set("post", "x", 1.1);
    EXPECT_EQ(yard.tick(9), "-post");
}

TEST(Contacts, LeaningAndStandingEnterOnce) {
    Yard yard(level_ground + hero + script_on("hero") + below("hero", "platformer") +
                  mesh_at("foe", {3, 1, 0.2}, person),
              tell_contacts);
    EXPECT_EQ(yard.tick(5), "+ground");
    for (int tick = 0; tick < 200; ++tick) {
        const Vec3 way = yard.at("hero") - yard.at("foe");
        yard.walk("foe", unit(way) * 3 - Vec3{0, 1, 0}, 1);
    }
    EXPECT_EQ(yard.walk_log, "+foe");
    yard.walk("foe", {3, -1, 0}, 5);
    EXPECT_EQ(yard.walk_log, "+foe-foe");
}

} // namespace
} // namespace pinwheel
