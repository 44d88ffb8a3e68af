#include "player/ready/level.h"
#include "sim/tiles/tile_maps.h"

namespace pinwheel {
namespace {

/// At x 8, and a pixel a tick to the right once that is pressed.
const std::string walker = thing("p", {8, 8}) + with("p", "top_down", R"("speed": 60, "acceleration": 0)");

std::string rule(std::string_view id, std::string_view props) {
    return fmt::format(R"({{"id": "{}", "type": "rule", "props": {{{}}}}},)", id, props);
}

const std::string collecting = rule("take", R"("me": "p", "other": "c", "amount": 50)");
const std::string clearing = rule("end", R"("when": "cleared", "other": "c", "action": "win")");

TEST(Rules, CollectingTheLastOfAKindWins) {
    TileLevel level({}, walker + thing("c1", {30, 8}, trigger) + thing("c2", {60, 8}) + collecting + clearing);
    level.press("right", 20);
    EXPECT_EQ(level.world().score, 50);
    EXPECT_EQ(level.world().swarms.size(), 1U);
    EXPECT_EQ(level.world().state, GameState::running);
    level.tick(30);
    EXPECT_EQ(level.world().score, 100);
    EXPECT_EQ(level.world().state, GameState::won);
}

TEST(Rules, AKindThatWasNeverThereDoesNotRunOutButOneTakenAtOnceDoes) {
    TileLevel none({}, walker + collecting + clearing);
    none.tick(70);
    EXPECT_EQ(none.world().state, GameState::running);
    TileLevel one({}, walker + thing("c", {8, 8}, trigger) + collecting + clearing);
    one.tick();
    EXPECT_EQ(one.world().state, GameState::won);
}

TEST(Rules, AllRulesOfAPairRunAndAThingWithTwoCollidersCountsOnce) {
    TileLevel level({}, walker + with("p", "health", R"("recovery": 0)") + with("p", "collider") +
                            thing("c", {8, 8}, trigger) + collecting +
                            rule("ouch", R"("me": "p", "other": "c", "action": "damage")"));
    level.tick(3);
    EXPECT_EQ(level.world().score, 50);
    EXPECT_EQ(level.get("p_health", "hp"), 2);
}

TEST(Rules, ASolidTouchFiresOnceUnlessTheRuleRepeats) {
    for (const auto& [repeat, left] : {std::pair{"false", 9}, {"true", 6}}) {
        TileLevel level(
            {}, walker + thing("e", {20, 8}) + with("e", "health", R"("hp": 10, "recovery": 0.25)") +
                    rule("r", fmt::format(R"("me": "p", "other": "e", "action": "hurt", "repeat": {})", repeat)));
        level.press("right", 60);
        EXPECT_EQ(level.get("e_health", "hp"), left);
    }
}

TEST(Rules, ATagOnAPlacedContainerCountsAndOneOnAGroupDoesNot) {
    TileLevel level({}, walker + collecting + R"({"id": "box", "asset": "a.container.json", "tags": ["c"]},
            {"id": "all", "type": "group", "tags": ["c"]}, {"id": "one", "parent": "all", "type": "sprite"},
            {"id": "its", "parent": "one", "type": "collider"})",
                    {{"a.container.json", holding(thing("x", {8, 8}))}});
    level.tick();
    EXPECT_EQ(level.count("box"), 0U);
    EXPECT_EQ(level.count("all"), 1U);
}

TEST(Rules, TaggedTilesAreCollectedOneByOneAndRunOut) {
    TileLevel level({". . 4 . 4", "8*0"}, walker + rule("take", R"("me": "p", "other": "coin")") +
                                              rule("end", R"("when": "cleared", "other": "coin", "action": "win")"));
    level.press("right", 30);
    EXPECT_EQ(level.world().score, 1);
    EXPECT_EQ(level.world().state, GameState::running);
    level.tick(30);
    EXPECT_EQ(level.world().state, GameState::won);
    EXPECT_TRUE(TileMapView(level.world(), level.find("map")).at({2, 1}));
}

TEST(Rules, StandingOnASolidTaggedTileIsAHit) {
    TileLevel level({".", "0 0 5"}, thing("p", {8, 11}) + with("p", "platformer") +
                                        rule("r", R"("me": "p", "other": "lava", "action": "lose")"));
    level.tick(20);
    EXPECT_EQ(level.world().state, GameState::running);
    level.press("right", 15);
    EXPECT_EQ(level.world().state, GameState::lost);
}

TEST(Rules, AMapCanBeTheOneThatHits) {
    TileLevel level({". . . 0"}, thing("gun", {8, 8}) + with("gun", "shoot") +
                                     rule("r", R"("me": "map", "other": "bullet", "action": "kill")"));
    level.tick(5);
    EXPECT_EQ(level.count("bullet"), 1U);
    level.tick(6);
    EXPECT_EQ(level.count("bullet"), 0U);
    EXPECT_TRUE(TileMapView(level.world(), level.find("map")).at({3, 0}));
}

TEST(Rules, RunningOutCanOpenADoor) {
    TileLevel level({}, walker + thing("c", {30, 8}) + thing("door", {99, 0}) + collecting +
                            rule("open", R"("when": "cleared", "other": "c", "action": "kill", "me": "door")"));
    level.press("right", 5);
    EXPECT_EQ(level.count("door"), 1U);
    level.tick(15);
    EXPECT_EQ(level.count("door"), 0U);
}

TEST(Scoreboard, ShowsScoreHealthAndTheEndAndRestartsAfterAMoment) {
    TileLevel level({}, walker + with("p", "health") + thing("c", {30, 8}) + collecting + clearing +
                            R"({"id": "board", "type": "scoreboard", "props": {"target": "p"}})");
    level.press("right", 20);
    EXPECT_EQ(level.properties("HUD top_left")["text"], "Score 50");
    EXPECT_EQ(level.properties("HUD top_right")["text"], "Health 3");
    EXPECT_EQ(level.properties("HUD center")["text"], "You win!");
    level.press("jump");
    level.release("right", 60);
    EXPECT_EQ(level.world().state, GameState::won);
    level.press("action", 2);
    EXPECT_EQ(level.world().state, GameState::running);
    EXPECT_EQ(level.properties("HUD top_left")["text"], "Score 0");
}

} // namespace
} // namespace pinwheel
