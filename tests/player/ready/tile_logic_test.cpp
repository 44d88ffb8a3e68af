// Tiles, paths and queries, as scripts reach them.
#include "player/ready/level.h"
#include "sim/tiles/tile_maps.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

const std::string scripted = R"({"id": "script", "asset": "a.lua"},)";

Files starting_with(const std::string& body) {
    return {{"a.lua", "function on_start() local map = game.find('map') " + body + " end"}};
}

std::string told(const std::vector<std::string>& rows, const std::string& body, const std::string& objects = "") {
    TileLevel level(rows, scripted + objects, starting_with(body));
    std::string log = level.tick();
    for (const std::string& error : level.errors()) {
        log += error;
    }
    std::ranges::replace(log, '\t', ' ');
    return log;
}

TEST(TileLogic, ReadsAndWritesCells) {
    EXPECT_EQ(told({"0 4"}, "print(map:tile(0, 0)) print(map:tile(1, 0)) print(map:tile(2, 0))"),
              "0 0 true 4 0 false -1 0 false");
    EXPECT_EQ(told({"0"}, "map:set_tile(-3, 7, 2) map:set_tile(0, 0, -1) print((map:tile(-3, 7)), (map:tile(0, 0)))"),
              "2 -1");
    EXPECT_EQ(
        told({"4"},
             "print(map:tile_has_tag(0, 0, 'coin'), map:tile_value(0, 0, 'worth'), map:tile_text(0, 0, 'metal'))"),
        "true 5 gold");
    EXPECT_EQ(
        told({"0 0"}, "map.x = 100 print(map:cell_at(99, 17)) print(map:cell_position(1, 0)) print(map:extent())"),
        "-1 1 124 8 0 0 1 0");
}

TEST(TileLogic, WhatCannotBeIsAnError) {
    using testing::HasSubstr;
    EXPECT_THAT(told({}, "map:set_tile(0, 0, 1, 3)"), HasSubstr("a.lua:1: there is no tile set 3"));
    EXPECT_THAT(told({}, "map:set_tile(1e30, 0, 1)"), HasSubstr("columns and rows lie within"));
    EXPECT_THAT(told({}, "map:set_tile(0, 0, 0 / 0)"), HasSubstr("a.lua:1: "));
    EXPECT_THAT(told({}, "game.find('camera'):tile(0, 0)"), HasSubstr("a.lua:1: "));
    EXPECT_THAT(told({}, "map:jump()"), HasSubstr(R"("map" has no behavior "Platformer")"));
}

TEST(TileLogic, WrittenTilesAreInTheHashAndInCheckpointsButNotInTheProject) {
    TileLevel level({"0"}, "");
    const WorldState before = level.world().checkpoint();
    const std::string hash = world_hash(level.world());
    EXPECT_TRUE(set_tile(level.world(), level.find("map"), {0, 0}, Tile(3)));
    const WorldState between = level.world().checkpoint();
    EXPECT_NE(world_hash(level.world()), hash);
    EXPECT_TRUE(set_tile(level.world(), level.find("map"), {0, 0}, Tile(4)));
    level.world().restore(between);
    EXPECT_EQ(TileMapView(level.world(), level.find("map")).at({}), Tile(3));
    level.world().restore(before);
    EXPECT_EQ(world_hash(level.world()), hash);
    EXPECT_EQ(TileMapView(level.world(), level.find("map")).at({}), Tile(0));
}

TEST(TileLogic, APathIsTheShortestAndCutsNoCorner) {
    const std::string walk = "for _, p in ipairs(game.find_path(8, 8, 41, 9, %s)) do print(p.x .. ',' .. p.y) end";
    const auto with_diagonal = [&](const char* yes) { return std::string(walk).replace(walk.find("%s"), 2, yes); };
    EXPECT_EQ(told({". 0 ."}, with_diagonal("true")), told({". 0 ."}, with_diagonal("false")));
    EXPECT_EQ(told({". 0 .", "0 0 0"}, with_diagonal("true")), "8,-8 24,-8 40,-8 41,9");
    EXPECT_EQ(told({}, "print(#game.find_path(8, 8, 56, 56), #game.find_path(8, 8, 56, 56, false))"), "3 6");
    EXPECT_EQ(
        told({". 0", "0 . 0", ". 0"}, "print(#game.find_path(100, 8, 24, 24), #game.find_path(0, 0, -1e300, 1e300))"),
        "0 0");
}

const std::string crowd = thing("a", {50, 0}) + thing("b", {58, 0}, R"("trigger": true, "collision_layer": 2)") +
                          rigid("c", {100, 0}, weightless, ball);

TEST(Queries, AreasFindCollidersTriggersBodiesAndTiles) {
    const auto names = [](const std::string& call) {
        return told({"0"}, "for _, o in ipairs(game." + call + ") do print(o.name) end", crowd);
    };
    EXPECT_EQ(names("objects_at(54, 0)"), "a b");
    EXPECT_EQ(names("objects_at(54, 0, 2)"), "b");
    EXPECT_EQ(names("objects_at(86, -14)"), "");
    EXPECT_EQ(names("objects_in_box(30, 0, 40, 10)"), "map a");
    EXPECT_EQ(names("objects_in_circle(75, 0, 13)"), "b c");
    EXPECT_EQ(names("objects_in_circle(0 / 0, 0, 1e300)"), "");
}

TEST(Queries, ARayStopsAtTheFirstSolidThatItDoesNotStartIn) {
    const auto cast = [](const std::vector<std::string>& rows, const std::string& line) {
        return told(rows,
                    "local o, x, y, nx, ny, far = game.raycast(" + line + ") print(o and o.name, x, y, nx, ny, far)",
                    crowd);
    };
    EXPECT_EQ(cast({}, "20, 0, 500, 0"), "a 45 0 -1 0 25");
    EXPECT_EQ(cast({}, "50, 0, 500, 0"), "c 84 0 -1 0 34");
    EXPECT_EQ(cast({}, "20, 0, 40, 0"), "nil 40 0 0 0 20");
    EXPECT_EQ(cast({}, "20, 0, 500, 0, 2"), "nil 500 0 0 0 480");
    // Down the joint between two tiles, from far away.
    EXPECT_EQ(cast({"0 0"}, "16, -2000, 16, 100"), "map 16 0 0 -1 2000");
    EXPECT_EQ(cast({"3"}, "8, 50, 8, -50"), "nil 8 -50 0 0 100");
    EXPECT_THAT(cast({"1"}, "8, -50, 8, 50"), testing::StartsWith("map 8 8 -0.707"));
}

} // namespace
} // namespace pinwheel
