// The stack of scenes, cells, timers, globals and cameras.
#include "lua/scripted.h"
#include "sim/lens.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;

/// Two more scenes, each with a camera and a script that tells what becomes of it.
Files with_menus(const std::string& more = "") {
    Files files;
    for (const std::string name : {"menu", "map"}) {
        files[name + ".scene.json"] = holding(R"({"id": "c", "type": "camera"}, {"id": "hero", "name": "Hero",
            "type": "sprite", "pos": [7, 0]}, {"id": "l", "asset": ")" +
                                              name + R"(.lua"})");
        files[name + ".lua"] = "function on_scene(self, change) print('" + name + "', change) end " + more;
    }
    return files;
}

const std::string tells = "function on_scene(self, change) print('main', change) end ";

TEST(Scenes, EachHearsWhenItOpensClosesPausesAndResumes) {
    EXPECT_EQ(told_by(tells + R"(function on_start() game.push_scene("menu.scene.json", true) game.wait(0.05)
                             game.replace_scene("map.scene.json") game.wait(0.05) print(game.top_scene()) game.pop_scene()
                             game.wait(0.05) game.push_scene("menu.scene.json", true) game.wait(0.05) game.load_scene("map.scene.json") end)",
                      20, with_menus()),
              "main enter main pause menu enter menu exit map enter map.scene.json 2 map exit main resume "
              "main pause menu enter menu exit main exit map enter");
}

TEST(Scenes, WhatLiesBelowRestsWholeAndGoesOnWhereItWas) {
    const std::string script = R"(function on_start(self) self.owner.velocity_x = 60 game.start_timer("t", 0.1)
        game.push_scene("menu.scene.json") game.wait(0.1) print("waited", game.frame(), self.owner.x, game.time()) end
        function on_timer_done() print("timer", game.frame()) end)";
    const auto with_pause = [&](const std::string& seconds) {
        return told_by(script, 80, with_menus("function on_start() game.wait(" + seconds + ") game.pop_scene() end"));
    };
    EXPECT_EQ(with_pause("0.5"), "menu enter menu exit waited 38 16 0.11666666666667 timer 38");
    EXPECT_EQ(with_pause("1"), "menu enter menu exit waited 68 16 0.11666666666667 timer 68");
}

TEST(Scenes, APushedOneFindsItsOwnObjectsFirstAndTouchesNoOthers) {
    Files files = with_menus(R"(function on_start() print(game.find("Hero").x) game.spawn("box.collider.json") end)");
    files["box.collider.json"] = "{}";
    EXPECT_EQ(
        told_by(
            R"(function on_start() game.push_scene("menu.scene.json", true) game.wait(0.1) print(game.find("Hero").x) end
                            function on_collision_enter() print("touched") end)",
            10, files),
        "7 menu enter 10");
}

TEST(Scenes, AContextGoesWithTheSceneThatPushedIt) {
    Files files = with_menus(R"(function on_start() input.push_context("menu") end
        function on_action_pressed(self, action) print(action) game.pop_scene() end)");
    files["project.json"] = R"({"format": 1, "actions": {"pick": {"bindings": ["Space"], "context": "menu"}}})";
    files["a.lua"] = R"(function on_action_pressed(self, action) print(action) game.push_scene("menu.scene.json") end)";
    Playing playing(scripted_hero, files);
    EXPECT_EQ(spaced(playing.tick(5, R"("key_down": "Space")")), "jump menu enter");
    EXPECT_EQ(spaced(playing.tick(5, R"("key_up": "Space", "key_down": "Space")")), "pick menu exit");
    EXPECT_EQ(spaced(playing.tick(1, R"("key_up": "Space", "key_down": "Space")")), "jump");
}

TEST(Scenes, MistakesAreErrorsAtTheirLine) {
    EXPECT_EQ(told_at_start("game.pop_scene()"), "a.lua:1: there is no pushed scene to pop");
    EXPECT_THAT(started("game.push_scene('mneu.scene.json')", 1, with_menus()), HasSubstr("menu.scene.json"));
    EXPECT_THAT(started("for i = 1, 99 do game.push_scene('menu.scene.json') end", 1, with_menus()),
                HasSubstr("scenes may be open at once at most"));
}

TEST(Scenes, ACheckpointHoldsTheStack) {
    Files files = with_menus("function on_start() sound.beep('win') game.wait(0.2) game.pop_scene() end");
    files["a.lua"] = R"(function on_start() game.set_global("n", 1) game.push_scene("menu.scene.json") end)";
    Playing playing(scripted_hero + R"({"id": "p", "type": "particles"})", files);
    playing.tick(5);
    const Game::Checkpoint checkpoint = playing.game().checkpoint();
    const std::string log = playing.tick(30);
    const auto hash = world_hash(playing.world());
    playing.game().restore(checkpoint);
    EXPECT_EQ(playing.tick(30), log);
    EXPECT_EQ(world_hash(playing.world()), hash);
}

TEST(Globals, OutliveASceneAndTellOfEachChange) {
    EXPECT_EQ(
        told_by(
            R"(function on_start() game.set_global("lives", 3) game.set_global("lives", 3)
                              game.set_global("bag", {"key", 2}) game.wait(0.05) game.load_scene("menu.scene.json") end
                            function on_global_changed(self, name) print(name) end)",
            9,
            with_menus(
                R"(function on_start() print(game.global("lives"), game.global("bag")[1], game.global("no", 5)) end)")),
        "lives bag 3 key 5 menu enter");
}

TEST(Globals, ChangesThatAnswerEachOtherWithoutEndAreAnError) {
    EXPECT_THAT(outcome_of(R"(function on_start() game.set_global("n", 0) end
                              function on_global_changed(self, name, n) game.set_global("n", n + 1) end)"),
                HasSubstr("without end"));
}

TEST(Timers, RepeatRestartAndStop) {
    EXPECT_EQ(told_by(R"(function on_start() game.start_timer("a", 0.05, true) game.start_timer("b", 0.05)
                              game.start_timer("b", 0.1) game.wait(0.13) game.stop_timer("a") end
                            function on_timer_done(self, name) print(name .. game.frame()) end)",
                      30),
              "a4 a7 b7");
}

TEST(Cells, LoadNearTheCameraOrWhenAskedAndStartAfresh) {
    const std::string cells = R"({"id": "far", "type": "cell", "pos": [1000, 0], "props": {"range": 300}},
        {"id": "tree", "parent": "far", "type": "sprite"},
        {"id": "room", "type": "cell"}, {"id": "chair", "parent": "room", "type": "sprite", "pos": [5, 0]})";
    EXPECT_EQ(told_by(R"(function on_start() local camera = game.find("camera") print(game.find("tree"))
            camera.x = 750 game.wait(0.05) print(game.find("tree").name) camera.x = 690 game.wait(0.05) print("near") camera.x = 0 game.wait(0.05)
            game.find("chair").x = 9 game.find("room").loaded = false game.wait(0.05) print(game.find("chair"))
            game.find("room").loaded = true game.wait(0.05) print(game.find("chair").x) end
        function on_cell(self, name, cell, loaded) print(name, loaded) end)",
                      30, {}, cells),
              "nil far true tree near far false room false nil room true 5");
}

TEST(Cells, OneThatHoldsTheCameraStays) {
    EXPECT_EQ(told_by(R"(function on_start() game.find("camera").enabled = false end
                         function on_cell(self, name, cell, loaded) print(loaded) end)",
                      5, {},
                      R"({"id": "room", "type": "cell", "props": {"range": 100}},
                         {"id": "eye", "parent": "room", "type": "camera", "pos": [500, 0]})"),
              "true");
}

Vec2 center_after(const std::string& body, int ticks) {
    Playing playing(scripted_hero,
                    {{"a.lua", "function on_start(self) local camera = game.find('camera') " + body + " end"}});
    playing.tick(ticks);
    EXPECT_THAT(playing.errors(), testing::IsEmpty());
    return lens_of(playing.world()).center;
}

TEST(Cameras, FollowWithLagAndKeepInsideTheirLimits) {
    EXPECT_EQ(center_after("camera.follow = 'Hero'", 1), (Vec2{10, 20}));
    EXPECT_NEAR(center_after("camera.follow = 'Hero' camera.lag = 0.5", 30).y, 20 * (1 - std::exp(-1)), 1e-6);
    const std::string limited = "camera.follow = 'Hero' camera.keep_inside = true self.owner.x = 5000 ";
    EXPECT_EQ(center_after(limited, 1), (Vec2{680, 20}));
    EXPECT_EQ(center_after(limited + "camera.rotation = 90", 1), (Vec2{820, 20}));
    EXPECT_EQ(center_after(limited + "camera.min_y = 0 camera.max_y = 100", 1), (Vec2{680, 50}));
}

TEST(Cameras, AShakeStaysWithinItsStrengthAndEnds) {
    const Vec2 shaken = center_after("game.shake(8, 0.5)", 3);
    EXPECT_TRUE(shaken != Vec2() && std::abs(shaken.x) <= 8 && std::abs(shaken.y) <= 8);
    EXPECT_EQ(center_after("game.shake(8, 0.5)", 31), Vec2());
}

TEST(Cameras, PointsGoFromEachSpaceToEachOther) {
    Playing playing(scripted_hero, {{"a.lua", R"(function on_start() local camera = game.find("camera")
        camera.x = 100 camera.zoom = 2 camera.rotation = 90
        for _, space in ipairs({"ui", "view", "screen"}) do
            local x, y = game.convert_point("world", space, 100, 80)
            print(x, y, game.convert_point(space, "world", x, y)) end end)"}});
    EXPECT_EQ(spaced(playing.tick(1, R"("screen": [1280, 1000])")), "480 180 100 80 0.75 0.5 100 80 960 500 100 80");
}

} // namespace
} // namespace pinwheel
