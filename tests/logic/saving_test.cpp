// The saved game as logic sees it, rebinding, and objects as JSON.
#include "lua/scripted.h"

namespace pinwheel {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Saving, EveryKindComesBackInTheNextPlay) {
    Playing first(scripted_hero,
                  {{"a.lua", R"(function on_start() game.save("n", 0.1) game.save("gone", 1) game.save("gone", nil)
        game.save("bag", {name = "é\"", items = {1, true, 2}}) end)"}});
    first.tick();
    const ValueStore saved = *ValueStore::read(*parse_json(json_line(first.world().saved.json()), {}));
    const Project project = project_of({{"main.scene.json", holding(scripted_hero)}, {"a.lua", R"(function on_start()
        local bag = game.saved("bag") print(game.saved("n"), game.saved("gone"), bag.name, bag.items[2], bag.items[3]) end)"}});
    Game second(project, 1, VmMode::fastest, Systems::all, {}, saved);
    second.tick();
    EXPECT_THAT(described(second.take_errors()), testing::IsEmpty());
    EXPECT_THAT(second.take_log(), testing::ElementsAre("0.1\tnil\té\"\ttrue\t2"));
}

TEST(Saving, WhatCannotBeKeptIsAnError) {
    EXPECT_THAT(started("game.save('n', 0 / 0)"), HasSubstr("cannot be saved"));
    EXPECT_THAT(started("game.save('n', print)"), testing::StartsWith("a.lua:1: "));
    EXPECT_THAT(started("game.save('n', hero)"), testing::StartsWith("a.lua:1: "));
    EXPECT_THAT(started("for i = 1, 999 do game.save('n' .. i, string.rep('x', 50000)) end"),
                testing::StartsWith("a.lua:1: "));
}

TEST(Rebinding, TheKeyThatIsChosenIsNoPressAndIsKeptForTheNextPlay) {
    const std::string script = R"(function on_action_pressed(self, action) print(action) end
        function on_update() if input.last_pressed() == "KeyJ" and not game.global("done") then
            game.set_global("done", true) input.rebind("jump", input.last_pressed()) end end)";
    Playing playing(scripted_hero, {{"a.lua", script}});
    EXPECT_EQ(spaced(playing.tick(3, R"("key_down": "KeyJ")")), "");
    EXPECT_EQ(spaced(playing.tick(1, R"("key_down": "Space")")), "");
    EXPECT_EQ(spaced(playing.tick(1, R"("key_up": "KeyJ", "key_down": "KeyJ")")), "jump");

    const Project project = project_of({{"main.scene.json", holding(scripted_hero)}, {"a.lua", R"(function on_start()
        print(input.bindings("jump")) input.rebind("jump") print(input.bindings("jump")) end)"}});
    Game next(project, 1, VmMode::fastest, Systems::all, {}, playing.world().saved);
    next.tick();
    EXPECT_THAT(next.take_log(), testing::ElementsAre("KeyJ", "Space PadA"));
    EXPECT_THAT(started("input.rebind('jump', 'Spcae')"), HasSubstr(R"(did you mean "Space"?)"));
}

TEST(BufferedPresses, OneCanBeTakenOnceWithinItsTime) {
    for (const auto& [seconds, taken] : {std::pair("0.1", "true false"), {"0.05", "false false"}}) {
        Playing playing(scripted_hero,
                        {{"a.lua", "function on_start() game.wait(0.1) local s = "s + seconds +
                                       " print(input.take_press('jump', s), input.take_press('jump', s)) end"}});
        EXPECT_EQ(spaced(playing.tick(9, R"("key_down": "Space", "key_up": "Space")")), taken);
    }
}

const Files coin = {{"coin.container.json", holding(R"({"id": "body", "type": "sprite"},
                        {"id": "mind", "parent": "body", "asset": "coin.lua"})")},
                    {"coin.lua", "vars = {worth = 1}"}};

TEST(Snapshots, ObjectsBecomeWhatTheyWere) {
    EXPECT_EQ(
        told_at_start(R"(local kept = game.spawn("coin.container.json", {pos = {3, 4}, name = "Kept", tags = {"coin"}})
        game.find("mind").worth = 5 hero.color = "#ff0000"
        local json = game.objects_to_json()
        hero.x = 99 hero.color = "#00ff00" kept:destroy() game.find("box"):destroy()
        game.spawn("coin.container.json", {name = "Late"}) game.wait(0.05)
        game.objects_from_json(json) game.wait(0.05)
        print(hero.x, hero.color, game.find("Kept").y, game.find("mind").worth, game.find("Late"), game.find("box").parent.name,
              game.objects_to_json() == json))",
                      9, coin),
        "10 #ff0000 4 5 nil Hero true");
}

TEST(Snapshots, ATagLeavesTheRestAlone) {
    EXPECT_EQ(told_at_start(R"(local json = game.objects_to_json("player") hero.x = 1 game.find("camera").x = 2
        game.objects_from_json(json) print(hero.x, game.find("camera").x))"),
              "10 2");
}

TEST(Snapshots, AMenuSavesAndLoadsTheGameBelowIt) {
    const Files menu = {{"menu.scene.json", holding(R"({"id": "l", "asset": "menu.lua"})")},
                        {"menu.lua", R"(function on_start() local json = game.objects_to_json() game.find("Hero").x = 1
                            game.find("box"):destroy() game.wait(0.05) game.objects_from_json(json) game.pop_scene() end)"}};
    EXPECT_EQ(told_at_start("game.push_scene('menu.scene.json') game.wait(0.1) print(hero.x, game.find('box').name)",
                            20, menu),
              "10 box");
}

TEST(Snapshots, OnlyTaggedObjectsGoIntoAnotherScene) {
    const Files next = {{"next.scene.json", holding(R"({"id": "l", "asset": "next.lua"})")},
                        {"next.lua", R"(function on_start() game.objects_from_json(game.global("cam"))
                            print(game.find("camera").x) game.objects_from_json(game.global("all")) end)"}};
    EXPECT_THAT(started(R"(local camera = game.find("camera") camera.tags = {"cam"} camera.x = 5
        game.set_global("cam", game.objects_to_json("cam")) game.set_global("all", game.objects_to_json())
        game.load_scene("next.scene.json"))",
                        3, next),
                testing::MatchesRegex("5 next.lua:2: .*it is all of main.scene.json; load that scene first"));
}

TEST(Snapshots, NothingGoesIntoACellThatIsNotLoaded) {
    EXPECT_THAT(
        outcome_of(
            R"(function on_start() local json = game.objects_to_json("keep") game.find("room").loaded = false
                                game.wait(0.05) game.objects_from_json(json) end)",
            9, {},
            R"({"id": "room", "type": "cell"}, {"id": "key", "parent": "room", "type": "sprite", "tags": ["keep"]})"),
        HasSubstr(R"(the cell "room" is not loaded yet)"));
}

TEST(Snapshots, ADamagedOneChangesNothing) {
    for (const std::string json :
         {"{", "[]", R"({"format": 1, "objects": [{"type": "sprtie"}]})",
          R"({"format": 1, "objects": [{"type": "sprite", "parent": 0}]})",
          R"({"format": 1, "objects": [{"type": "container", "asset": "gone.container.json"}]})"}) {
        EXPECT_EQ(told_at_start("print((pcall(game.objects_from_json, [=[" + json + "]=])), game.find('Hero').x)"),
                  "false 10")
            << json;
    }
}

} // namespace
} // namespace pinwheel
