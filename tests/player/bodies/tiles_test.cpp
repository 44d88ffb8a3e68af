#include "dropped.h"
#include "sim/tiles/tile_maps.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

/// Tile 0 is a box, 1 a slope that rises to the right, and 2 a one-way box. Cells are 16 pixels wide and high.
Files map_of(const std::vector<std::string>& rows) {
    std::string records;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        records += fmt::format(R"({{"id": "{}", "x": 0, "cells": "{}"}},)", row, rows[row]);
    }
    return {{"a.tileset.json", R"({"tiles": [{"id": "1", "collision": "slope_up"}, {"id": "2", "one_way": true}]})"},
            {"a.tilemap.json", R"({"tilesets": ["a.tileset.json"], "rows": [)" + records + "]}"}};
}

std::string row_of(int count) {
    std::string cells = "0";
    while (--count > 0) {
        cells += " 0";
    }
    return cells;
}

std::string map(std::string_view props = "") {
    return fmt::format(R"({{"id": "map", "asset": "a.tilemap.json", "props": {{{}}}}},)", props);
}

/// The same floor as `row_of(110)`, in colliders.
std::string paving() {
    std::string walls;
    for (int column = 0; column < 110; ++column) {
        walls += wall(fmt::format("w{}", column), {column * 16 + 8.0, 8}, {16, 16});
    }
    return walls;
}

TEST(BodiesOnTiles, ABoxSlidesAlongAHundredWithNoSnagOrHop) {
    for (const std::string& floor : {map(), paving()}) {
        for (const double size : {10, 16, 40}) {
            for (const double speed : {50, 400}) {
                SCOPED_TRACE(fmt::format("{} wide at {}", size, speed));
                Dropped game(floor + rigid("a", {24, -size / 2}, "",
                                           fmt::format(R"("width": {0}, "height": {0}, "friction": 0)", size)),
                             map_of({row_of(110), row_of(110)}));
                game.tick(60);
                const double height = game.at("a").y;
                game.set("a", "velocity_x", speed);
                while (game.at("a").x < 24 + 1600) {
                    game.tick();
                    ASSERT_NEAR(game.get("a", "velocity_x"), speed, 0.5) << game.at("a").x;
                    ASSERT_NEAR(game.at("a").y, height, 0.2) << game.at("a").x;
                    ASSERT_NEAR(game.get("a", "rotation"), 0, 0.5) << game.at("a").x;
                }
            }
        }
    }
}

TEST(BodiesOnTiles, ABallThatDropsOnASeamIsNotKickedAside) {
    for (const std::string& floor : {map(), paving()}) {
        for (const double x : {160.0, 160.1, 159.5, 161.0, 163.0}) {
            Dropped game(floor + rigid("a", {x, -150}, "", R"("shape": "circle", "radius": 6, "bounce": 0.7)"),
                         map_of({row_of(110)}));
            game.tick(400);
            EXPECT_NEAR(game.at("a").x, x, 0.01);
            EXPECT_NEAR(game.at("a").y, -6, 0.5);
        }
    }
}

TEST(BodiesOnTiles, AVeryFastOneStaysInARoomOfThem) {
    std::vector<std::string> rows(10, "0 . . . . . . . . 0");
    rows.front() = rows.back() = row_of(10);
    Dropped game(map() + rigid("a", {80, 80}, weightless, R"("shape": "circle", "radius": 4, "bounce": 1)"),
                 map_of(rows));
    for (int tick = 0; tick < 2000; ++tick) {
        if (tick % 100 == 0) {
            game.set("a", "velocity_x", 20'000);
            game.set("a", "velocity_y", 13'000 - 11 * tick);
        }
        game.tick();
        ASSERT_TRUE(Rect::around({80, 80}, {128, 128}).contains(game.at("a"))) << tick;
    }
}

TEST(BodiesOnTiles, TheyHaveTheirShapesAndRaiseEvents) {
    Dropped game(map() + rigid("rolling", {42, -20}, "", R"("shape": "circle", "radius": 4)") +
                     rigid("rising", {104, 60}, "", R"("width": 8, "height": 8)") +
                     R"({"id": "logic", "parent": "rising", "asset": "a.lua"})",
                 [] {
                     Files files = map_of({". . 1 . . . 2"});
                     files["a.lua"] =
                         "function on_collision_stay(self, other) self.object.name = other.name .. '!' end";
                     return files;
                 }());
    game.set("rising", "velocity_y", -450);
    game.tick(90);
    EXPECT_LT(game.at("rolling").x, 0);
    EXPECT_NEAR(game.at("rising").y, -4, 0.5);
    EXPECT_EQ(objects_called(game.world(), "map!").size(), 1);
}

TEST(BodiesOnTiles, OneThatSleepsFallsWhenItsTileIsErasedAndAgainAfterARewind) {
    Dropped game(map() + rigid("a", {24, -4}, "", R"("width": 8, "height": 8)"), map_of({row_of(3), ".", row_of(3)}));
    game.tick(120);
    const Game::Checkpoint asleep = game.game().checkpoint();
    const auto dig = [&] {
        EXPECT_TRUE(set_tile(game.world(), game.find("map"), {1, 0}, {}));
        game.tick(60);
        EXPECT_NEAR(game.at("a").y, 28, 0.5);
        return world_hash(game.world());
    };
    const std::string first = dig();
    game.game().restore(asleep);
    EXPECT_EQ(dig(), first);
    game.set("map", "trigger", 1);
    game.tick(60);
    EXPECT_GT(game.at("a").y, 400);
}

TEST(BodiesOnTiles, AMapThatMovesCarriesThem) {
    Dropped game(map(R"("velocity": [60, -30], "friction": 1)") + rigid("a", {80, -16}), map_of({row_of(10)}));
    game.tick(120);
    EXPECT_NEAR(game.at("a").x - game.at("map").x, 80, 5);
    EXPECT_NEAR(game.at("a").y - game.at("map").y, -16, 0.5);
}

TEST(BodiesOnTiles, TheSimulationHoldsOnlyThoseNearABody) {
    const auto bytes_with = [](int side) {
        Dropped game(map() + rigid("a", {80, -16}), map_of(std::vector(side, row_of(side))));
        game.tick(10);
        return game.game().bytes();
    };
    EXPECT_EQ(bytes_with(300), bytes_with(10));
}

} // namespace
} // namespace pinwheel
