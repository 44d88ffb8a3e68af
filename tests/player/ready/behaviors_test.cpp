#include "player/ready/level.h"
#include "sim/ready/ready_made.h"
#include "sim/tiles/tile_maps.h"

namespace pinwheel {
namespace {

constexpr const char* listener = R"(function on_message(self, name, value, sender) print(name, sender.name) end)";
const std::string ear = R"({"id": "ear", "asset": "ear.lua"},)";

TEST(Chase, GoesForTheNearestInRangeAndKeepsItsDistance) {
    TileLevel level({}, thing("p1", {100, 0}) + thing("p2", {0, -50}) + thing("dog", {}) + thing("cat", {200, 0}) +
                            with("dog", "chase", R"("target": "p", "speed": 60, "keep_distance": 20)") +
                            with("cat", "chase", R"("target": "p", "range": 99)"));
    level.tick(10);
    EXPECT_NEAR(level.at("dog").y, -10, 1e-9);
    level.tick(60);
    EXPECT_NEAR(length(level.at("dog") - Vec2{0, -30}), 0, 1e-9);
    EXPECT_EQ(level.at("cat"), (Vec2{200, 0}));
}

const std::vector<std::string> maze = {"7*0", "0 . 0 . . . 0", "0 . 0 . 0 . 0", "0 . . . 0 . 0", "7*0"};

TEST(Pathfind, GetsThroughAMazeAtItsSpeed) {
    for (const char* size : {R"("width": 10, "height": 10)", R"("width": 16, "height": 16)"}) {
        TileLevel level(maze, thing("p", {88, 56}, trigger) + with("dog", "pathfind", R"("target": "p", "speed": 60)") +
                                  R"({"id": "dog", "type": "group", "pos": [24, 24]},)" +
                                  with("dog", "collider", size));
        level.tick(150);
        EXPECT_NEAR(length(level.at("dog") - Vec2{88, 46}), 0, 1e-6);
        level.tick(20);
        EXPECT_NEAR(length(level.at("dog") - level.at("p")), 0, 1e-6);
    }
}

TEST(Pathfind, WaitsWhereThereIsNoWayUntilOneOpens) {
    TileLevel level({"5*0", "0 . 0 . 0", "5*0"}, thing("p", {56, 24}, trigger) + thing("dog", {24, 24}) +
                                                     with("dog", "pathfind", R"("target": "p")"));
    level.tick(40);
    EXPECT_EQ(level.at("dog"), (Vec2{24, 24}));
    EXPECT_TRUE(set_tile(level.world(), level.find("map"), {2, 1}, Tile()));
    level.tick(60);
    EXPECT_NEAR(level.at("dog").x, 56, 1e-6);
}

TEST(Patrol, GoesToAndFroWithRestsOrRoundAndRound) {
    TileLevel level({}, thing("a", {5, 5}) + with("a", "patrol", R"("points": "0,0 30,0", "pause": 0.5)") +
                            thing("b", {}) + with("b", "patrol", R"("points": "0,0 30,0 30,40", "loop": true)"));
    level.tick(60);
    EXPECT_NEAR(level.at("a").x, 35, 1e-9);
    level.tick(35);
    EXPECT_NEAR(level.at("a").x, 5, 1e-9);
    EXPECT_NEAR(length(level.at("b") - Vec2{15, 20}), 0, 1e-9);
}

TEST(SpinAndBob, KeepTimeAndLeaveRoomForOtherMoves) {
    TileLevel level({}, thing("a", {0, 100}) + with("a", "spin") + with("a", "bob", R"("height": 10)"));
    level.tick(15);
    EXPECT_NEAR(level.at("a").y, 90, 1e-9);
    level.set("a", "y", 40);
    level.tick(45);
    EXPECT_NEAR(level.at("a").y, 50, 1e-9);
    EXPECT_NEAR(level.get("a", "rotation"), 90, 1e-9);
}

TEST(Shoot, FiresAtItsTargetOnAnIntervalAndBulletsAge) {
    TileLevel level({}, thing("p", {0, 500}) + thing("gun", {}) +
                            with("gun", "shoot", R"("target": "p", "interval": 0.5, "speed": 60, "lifetime": 1)"));
    level.tick(31);
    EXPECT_EQ(level.count("bullet"), 2U);
    EXPECT_NEAR(length(level.at("bullet") - Vec2{0, 30}), 0, 1e-9);
    level.tick(200);
    EXPECT_EQ(level.count("bullet"), 2U);
}

TEST(Shoot, OnAnActionFiresAnAssetWhereTheWalkerLastWent) {
    TileLevel level({},
                    thing("hero", {}) + with("hero", "top_down") +
                        with("hero", "shoot", R"("fire_on": "action", "bullet": "dart.sprite.json")"),
                    {{"dart.sprite.json", "{}"}});
    level.press("up", 5);
    level.release("up", 30);
    EXPECT_EQ(level.count("dart"), 0U);
    level.press("action");
    EXPECT_EQ(level.get("dart", "velocity_y"), -300);
}

TEST(Lifetime, FadesAndDestroysItsParentOnTime) {
    TileLevel level({}, thing("a", {}) + with("a", "lifetime", R"("lifetime": 0.5, "fade": true)"));
    level.tick(15);
    EXPECT_NEAR(from_slot<Color>(level.get("a", "color")).a, 128, 4);
    level.tick(14);
    EXPECT_EQ(level.count("a"), 1U);
    level.tick();
    EXPECT_EQ(level.count("a"), 0U);
}

TEST(Health, RecoversBlinksHealsAndTellsOfItsEnd) {
    TileLevel level({}, ear + thing("a", {}) + with("a", "health", R"("hp": 2, "max_hp": 3, "recovery": 0.5)"),
                    {{"ear.lua", listener}});
    level.tick();
    EXPECT_TRUE(damage(level.world(), level.find("a"), 1));
    EXPECT_FALSE(damage(level.world(), level.find("a_box"), 1));
    EXPECT_EQ(level.tick(2), "damaged\ta");
    EXPECT_LT(from_slot<Color>(level.get("a", "color")).a, 255);
    level.tick(28);
    EXPECT_EQ(from_slot<Color>(level.get("a", "color")).a, 255);
    EXPECT_TRUE(damage(level.world(), level.find("a"), -9));
    EXPECT_EQ(level.get("a_health", "hp"), 3);
    level.set("a_health", "hp", 0);
    EXPECT_EQ(level.tick(), "died\ta");
    EXPECT_EQ(level.count("a"), 0U);
}

TEST(Button, OnlyTheUppermostIsClickedAndOnlyIfLetGoOnIt) {
    TileLevel level({}, ear + thing("a", {50, 0}) + with("a", "button") + thing("b", {54, 0}) + with("b", "button"),
                    {{"ear.lua", listener}});
    EXPECT_EQ(level.tick(2, R"("click": [52, 0])"), "clicked\tb");
    EXPECT_EQ(level.get("b", "scale_x"), 1.08);
    level.tick(1, R"("pointer_down": [46, 0])");
    EXPECT_EQ(level.tick(1, R"("pointer_up": [200, 0])"), "");
    EXPECT_EQ(level.get("b", "scale_x"), 1);
}

TEST(Button, LoadsAScene) {
    TileLevel level({}, thing("a", {}) + with("a", "button", R"("action": "load_scene", "scene": "next.scene.json")"),
                    {{"next.scene.json", holding(R"({"id": "there", "type": "camera"})")}});
    level.tick(2, R"("click": [0, 0])");
    EXPECT_EQ(level.count("there"), 1U);
}

TEST(ReadyMade, AnUnknownActionOrAMissingSceneIsAnError) {
    EXPECT_THAT(faults_in({{"a.container.json", holding(thing("a", {}) + with("a", "shoot", R"("fire_on": "jmup")") +
                                                        with("a", "button", R"("action": "push_scene")"))}}),
                testing::UnorderedElementsAre(
                    testing::HasSubstr(R"("a_shoot" fires on "jmup", but the project has no such action)"),
                    testing::HasSubstr(R"("a_button" has no scene to go to)")));
}

TEST(Draggable, FollowsItsGripAlongItsAxisAndSnaps) {
    TileLevel level({}, thing("a", {20, 0}) + with("a", "draggable", R"("axis": "x", "snap": 16)"));
    level.tick(1, R"("pointer_down": [23, 0])");
    level.tick(1, R"("pointer": [63, 50])");
    EXPECT_EQ(level.at("a"), (Vec2{60, 0}));
    level.tick(1, R"("pointer_up": [63, 50])");
    level.tick(1, R"("pointer": [0, 0])");
    EXPECT_EQ(level.at("a"), (Vec2{64, 0}));
}

TEST(ScreenEdge, WrapsKeepsOrDestroysOnceItHasBeenSeen) {
    TileLevel level({}, thing("wrap", {320, 0}) + with("wrap", "screen_edge") + thing("keep", {310, 20}) +
                            with("keep", "screen_edge", R"("action": "keep")") + thing("gone", {310, 40}) +
                            with("gone", "screen_edge", R"("action": "destroy")") + thing("coming", {-400, 60}) +
                            with("coming", "screen_edge", R"("action": "destroy")"));
    for (const char* name : {"wrap", "keep", "gone", "coming"}) {
        level.set(name, "velocity_x", 60);
    }
    level.tick(20);
    EXPECT_NEAR(level.at("wrap").x, -310, 1e-9);
    EXPECT_NEAR(level.at("keep").x, 315, 1e-9);
    EXPECT_EQ(level.count("gone"), 0U);
    EXPECT_EQ(level.count("coming"), 1U);
}

} // namespace
} // namespace pinwheel
