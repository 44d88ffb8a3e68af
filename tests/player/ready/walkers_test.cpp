#include "player/ready/level.h"

namespace pinwheel {
namespace {

/// It stands on row 1 at y 11.
std::string hero(Vec2 at, std::string_view props = "", std::string_view collider = "") {
    return thing("hero", at, collider) + with("hero", "platformer", props);
}

double highest_in(TileLevel& level, int ticks) {
    double least = level.at("hero").y;
    for (int tick = 0; tick < ticks; ++tick) {
        level.tick();
        least = std::min(least, level.at("hero").y);
    }
    return least;
}

TEST(Platformer, RunsOverAHundredTilesWithNoSnagOrHop) {
    for (const char* shape : {"", R"("shape": "circle", "radius": 5)"}) {
        TileLevel level({".", "104*0"}, hero({8, 11}, R"("speed": 180, "acceleration": 0)", shape));
        level.press("right");
        for (int tick = 2; tick <= 540; ++tick) {
            level.tick();
            ASSERT_NEAR(level.at("hero").x, 8 + 3 * tick, 1e-9);
            ASSERT_NEAR(level.at("hero").y, 11, 1e-6);
            ASSERT_TRUE(level.on_floor("hero"));
        }
    }
}

TEST(Platformer, AHeldJumpIsAsHighAsItSaysAndATapIsLower) {
    TileLevel level({".", "4*0"}, hero({8, 11}, R"("jump_height": 50)"));
    level.tick();
    level.press("jump");
    EXPECT_NEAR(highest_in(level, 60), 11 - 50, 0.1);
    level.release("jump");
    level.press("jump", 2);
    level.release("jump");
    EXPECT_THAT(11 - highest_in(level, 60), testing::AllOf(testing::Gt(10), testing::Lt(25)));
    EXPECT_TRUE(level.on_floor("hero"));
}

TEST(Platformer, CanJumpForAMomentAfterALedgeAndNoLonger) {
    for (const auto& [late, jumps] : {std::pair{4, true}, {8, false}}) {
        TileLevel level({".", "0"}, hero({8, 11}));
        for (level.press("right"); level.on_floor("hero");) {
            level.tick();
        }
        level.tick(late);
        level.press("jump");
        EXPECT_EQ(level.get("hero_platformer", "speed_y") < 0, jumps) << late;
    }
}

TEST(Platformer, AJumpPressedJustBeforeLandingCounts) {
    // The fall takes 18 ticks.
    for (const auto& [pressed, jumps] : {std::pair{14, true}, {8, false}}) {
        TileLevel level({".", "0"}, hero({8, 11 - 52}));
        level.tick(pressed);
        level.press("jump", 24 - pressed);
        EXPECT_EQ(level.at("hero").y < 0, jumps) << pressed;
    }
}

TEST(Platformer, HasAsManyJumpsInTheAirAsItIsGiven) {
    TileLevel level({}, hero({}, R"("air_jumps": 1)"));
    for (const bool jumps : {true, false}) {
        level.release("jump", 30);
        level.press("jump");
        EXPECT_EQ(level.get("hero_platformer", "speed_y") < 0, jumps);
    }
}

TEST(Platformer, KeepsItsPaceAndItsFootingOverAHill) {
    for (const char* shape : {"", R"("shape": "circle", "radius": 5)"}) {
        TileLevel level({". . . 1 0 2", ". . 1 0 0 0 2", "12*0"},
                        hero({8, 27}, R"("speed": 120, "acceleration": 0)", shape));
        level.press("right");
        double top = 27;
        for (int tick = 2; tick <= 70; ++tick) {
            level.tick();
            ASSERT_TRUE(level.on_floor("hero")) << tick << shape;
            top = std::min(top, level.at("hero").y);
        }
        EXPECT_NEAR(top, -5, 1e-4);
        EXPECT_NEAR(level.at("hero").x, 148, 0.5);
        EXPECT_NEAR(level.at("hero").y, 27, 1e-4);
    }
}

TEST(Platformer, StandsStillOnASlopeAndCannotClimbACliff) {
    TileLevel slope({"1"}, hero({4, -20}));
    slope.tick(30);
    const Vec2 rest = slope.at("hero");
    slope.tick(60);
    EXPECT_EQ(slope.at("hero"), rest);
    EXPECT_EQ(rest.x, 4);

    TileLevel cliff({". . 6", "4*0"}, hero({8, 11}));
    cliff.press("right", 90);
    EXPECT_NEAR(cliff.at("hero").x, 27, 0.5);
    EXPECT_GT(cliff.at("hero").y, 9);
}

TEST(Platformer, GetsUpAndDownASlopeWhoseShapesDoNotQuiteMeet) {
    for (const char* pace : {R"("speed": 40)", R"("speed": 480)"}) {
        TileLevel level({". . . . 7 0 0", ". . . 7 0 0 0", "9*0"}, hero({8, 27}, pace));
        for (const bool goes_up : {true, false}) {
            level.press(goes_up ? "right" : "left");
            for (int tick = 0; goes_up ? level.at("hero").x < 84 : level.at("hero").x > 30; ++tick) {
                level.tick();
                ASSERT_TRUE(level.on_floor("hero") && tick < 200) << pace << tick;
            }
            level.release(goes_up ? "right" : "left");
            level.set("hero_platformer", "speed_x", 0);
        }
    }
}

TEST(Platformer, HopsNoWallAtAnySpeed) {
    TileLevel level({". . . 0", "9*0"}, hero({8, 11}, R"("speed": 90000, "acceleration": 0)"));
    level.press("right", 5);
    EXPECT_EQ(level.at("hero"), (Vec2{43, 11}));
}

TEST(Platformer, JumpsThroughAOneWayTileAndLandsOnIt) {
    TileLevel level({"3", ".", "0"}, hero({8, 27}));
    level.tick();
    level.press("jump", 60);
    EXPECT_NEAR(level.at("hero").y, -5, 1e-6);
}

TEST(Platformer, RidesAPlatformAcrossUpAndDown) {
    for (const char* props : {"", R"("one_way": true)"}) {
        TileLevel level({}, hero({0, -10}) + thing("lift", {}, props) +
                                with("lift", "patrol", R"("points": "0,0 60,0 60,-90 0,-30", "speed": 150)"));
        level.tick();
        const Vec2 seat = level.at("hero") - level.at("lift");
        for (int tick = 0; tick < 400; ++tick) {
            level.tick();
            ASSERT_LT(length(level.at("hero") - level.at("lift") - seat), 1e-4) << tick;
            ASSERT_TRUE(level.on_floor("hero"));
        }
    }
}

TEST(Platformer, TheUsersLogicComesAfterAndWins) {
    TileLevel level({".", "9*0"}, hero({8, 11}) + R"({"id": "leash", "parent": "hero", "asset": "a.lua"})",
                    {{"a.lua", "function on_update(self) self.owner.x = math.min(self.owner.x, 20) end"}});
    level.press("right", 40);
    EXPECT_EQ(level.at("hero").x, 20);
}

TEST(Platformer, FacesAndWearsWhatItDoes) {
    TileLevel level(
        {".", "9*0"},
        hero({100, 11}, R"("idle_animation": "i.png", "move_animation": "m.png", "jump_animation": "j.png")"),
        {{"i.png", "{}"}, {"m.png", "{}"}, {"j.png", "{}"}});
    level.tick();
    EXPECT_EQ(level.properties("hero")["texture"], "i.png");
    level.press("left");
    EXPECT_EQ(level.properties("hero")["texture"], "m.png");
    EXPECT_EQ(level.properties("hero")["flip_x"], true);
    level.press("jump");
    EXPECT_EQ(level.properties("hero")["texture"], "j.png");
}

TEST(TopDown, ADiagonalIsNoFasterAndItSlidesAlongWalls) {
    TileLevel level({".", ".", "20*0"},
                    thing("hero", {}) + with("hero", "top_down", R"("speed": 60, "acceleration": 0)"));
    level.tick(10, R"("press": "right"}, {"f": 1, "press": "down")");
    EXPECT_NEAR(length(level.at("hero")), 10, 1e-9);
    level.tick(90);
    EXPECT_NEAR(level.at("hero").x, 100 / std::sqrt(2.0), 1e-6);
    EXPECT_EQ(level.at("hero").y, 27);
}

TEST(TopDown, AVeryFastOneStaysInsideOneRingOfTiles) {
    TileLevel level({"0 0 0 0", "0 . . 0", "0 . . 0", "0 0 0 0"},
                    thing("hero", {32, 32}) + with("hero", "top_down", R"("controlled": false)"));
    Random random{1};
    for (int tick = 0; tick < 10'000; ++tick) {
        level.set("hero_top_down", "speed_x", (random.fraction() - 0.5) * 1e5);
        level.set("hero_top_down", "speed_y", (random.fraction() - 0.5) * 1e5);
        level.tick();
        ASSERT_TRUE(Rect::around({32, 32}, {22.001, 22.001}).contains(level.at("hero"))) << tick;
    }
}

} // namespace
} // namespace pinwheel
