#include "media/image_file.h"
#include "player/recorded.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view objects =
    R"({"id": "hero", "type": "sprite"}, {"id": "logic", "parent": "hero", "asset": "a.lua"})";

Project scripted(const std::string& script, Files more = {}) {
    more["a.lua"] = script;
    more.try_emplace("main.scene.json", holding(std::string(objects)));
    return project_of(more);
}

std::string walker(const std::string& step) {
    return "vars = {n = 0}\nfunction on_update(self)\n self.n = self.n + 1; self.own = (self.own or 0) + 1\n"
           " self.owner.x = self.owner.x + " +
           step + "\n print(self.n .. '/' .. self.own) end";
}

TEST(Reload, ABrokenScriptNeverReachesTheGameAndAMendedOneKeepsItsState) {
    Recorded game(scripted(walker("1")));
    Recorded untouched(game.project);
    for (const auto& [step, error] : std::to_array<std::pair<const char*, const char*>>(
             {{"+ +", "a.lua:4: unexpected symbol"},
              {"nil", "a.lua:4: attempt to perform arithmetic"},
              {"1 while true do end", "a.lua:4: the script took too many"},
              {"1 end error('top') do", "a.lua:4: top"}})) {
        EXPECT_EQ(game.play(5), untouched.play(5));
        EXPECT_THAT(game.save("a.lua", walker(step)), ElementsAre(HasSubstr(error)));
        EXPECT_EQ(game.hash(), untouched.hash());
    }
    EXPECT_THAT(game.save("a.lua", walker("100")), IsEmpty());
    EXPECT_EQ(game.hash(), untouched.hash());
    EXPECT_EQ(game.play(1), "21/21");
    EXPECT_EQ(game.x_of("hero"), 120);
    EXPECT_EQ(game.recording.replays(), 0);
}

TEST(Reload, TopLevelValuesAreKeptUnlessTheTextGivesNewOnes) {
    const auto script = [](const std::string& step, const std::string& more) {
        return "local STEP = " + step +
               "\nlocal count, log = 0, {}\ntotal = 0\nlocal function add() count = count + STEP end\n" + more +
               "\nfunction on_update(self) add() total = total + 1 log[#log + 1] = 1 print(count, total, #log, extra "
               "and extra()) end";
    };
    Recorded game(scripted(script("1", "")));
    game.play(3);
    EXPECT_THAT(game.save("a.lua", script("10", "function extra() return count end")), IsEmpty());
    EXPECT_EQ(game.play(1), "13\t4\t4\t13");
    EXPECT_THAT(game.save("a.lua", script("10", "")), IsEmpty());
    EXPECT_EQ(game.play(1), "23\t5\t5\tnil");
    EXPECT_EQ(game.recording.replays(), 0);
}

TEST(Reload, AllWhoRequireAModuleSeeItsNewCodeAndKeepTheirState) {
    const auto module = [](const std::string& word) {
        return "local M = {calls = 0} M.__index = M function M.say() M.calls = M.calls + 1 return '" + word +
               "' .. M.calls end return M";
    };
    Recorded game(scripted(
        "local say = require('m').say function on_update(self) self.n = (self.n or 0) + 1 print(say(), self.n) end",
        {{"m.lua", module("old")},
         {"b.lua", "function on_start(self) self.it = setmetatable({}, require 'm') end function on_update(self) "
                   "print(self.it.say()) end"},
         {"main.scene.json", holding(std::string(objects) + R"(, {"id": "b", "asset": "b.lua"})")}}));
    EXPECT_EQ(game.play(1), "old1\t1 old2");
    EXPECT_THAT(game.save("m.lua", module("new")), IsEmpty());
    EXPECT_EQ(game.play(1), "new3\t2 new4");
    EXPECT_EQ(game.recording.replays(), 0);
}

TEST(Reload, WhatCannotBeSwappedIsReplayedToTheSameTick) {
    for (const std::string script : {
             "function on_start(self) game.every(0, function() self.owner.x = self.owner.x + STEP end) end",
             "function on_start(self) while true do game.wait(0) self.owner.x = self.owner.x + STEP end end",
             "function on_start(self) self.owner.on_update = function(it) it.x = it.x + STEP end end",
             ("function on_start(self) self.f = function() return STEP end end function on_update(self) self.owner.x = "
              "(game.frame() - 1) * self.f() end"),
             "function on_start(self) game.spawn{} self.owner.x = 9 * STEP end",
             "game.find('hero').x = 9 * STEP",
         }) {
        const auto with = [&](const char* step) { return std::string(script).replace(script.find("STEP"), 4, step); };
        Recorded game(scripted(with("1")));
        game.play(10);
        EXPECT_THAT(game.save("a.lua", with("nil")), ElementsAre(HasSubstr("a.lua:1: "))) << script;
        EXPECT_EQ(game.x_of("hero"), 9) << script;
        EXPECT_THAT(game.save("a.lua", with("3")), IsEmpty()) << script;
        EXPECT_EQ(game.recording.frame(), 10);
        EXPECT_EQ(game.x_of("hero"), 27) << script;
    }
}

TEST(Reload, AScriptThatNeedsItsNewStartGetsIt) {
    Recorded game(scripted("function on_update() end"));
    game.play(4);
    EXPECT_THAT(
        game.save(
            "a.lua",
            "function on_start(self) self.n = 0 end function on_update(self) self.n = self.n + 1 print(self.n) end"),
        IsEmpty());
    EXPECT_EQ(game.play(1), "5");
}

TEST(Reload, AChangeThatCannotBeMergedIsReplayed) {
    const std::string rest =
        " function on_start() table.remove(deck, 1) end function on_update() print(table.concat(deck)) end";
    Recorded list(scripted("local deck = {'a', 'b', 'c'}" + rest));
    list.play(2);
    EXPECT_THAT(list.save("a.lua", "local deck = {'a', 'b', 'c', 'd'}" + rest), IsEmpty());
    EXPECT_EQ(list.play(1), "bcd");

    Recorded start(scripted("function on_start(self) local a, b = 1, {c = 2} end"));
    start.play(2);
    EXPECT_THAT(start.save("a.lua", "function on_start(self) local d, e = {f = 1} for i = 1, 2 do d = i end end"),
                IsEmpty());
    EXPECT_EQ(start.recording.replays(), 0);
    EXPECT_THAT(start.save("a.lua", "function on_start(self) self.n = 7 end function on_update(self) if game.frame() "
                                    "== 5 then print(self.n) end end"),
                IsEmpty());
    EXPECT_EQ(start.play(3), "7");
    EXPECT_THAT(start.save("a.lua", "game.after(0, game.stop)"), ElementsAre(HasSubstr("would have stopped")));
}

TEST(Reload, ALocalOutlastsASaveThatLacksItsFunction) {
    const std::string whole = "local n = 0 function on_update() n = n + 1 print(n) end";
    Recorded game(scripted(whole));
    game.play(3);
    EXPECT_THAT(game.save("a.lua", ""), IsEmpty());
    EXPECT_EQ(game.play(1), "");
    EXPECT_THAT(game.save("a.lua", whole), IsEmpty());
    EXPECT_EQ(game.play(1), "4");
}

TEST(Reload, AMendedScriptRunsAgainAfterAnError) {
    for (const char* broken : {"x = = 1", "error('top')", "function on_start() error('start') end",
                               "function on_update() error('tick') end"}) {
        Recorded game(scripted(broken));
        game.recording.play({});
        EXPECT_THAT(game.save("a.lua", "function on_update() print('fine') end"), IsEmpty());
        EXPECT_EQ(game.play(1), "fine") << broken;
    }
}

TEST(Reload, NewDefaultsReachPlacedAndSpawnedInstances) {
    const std::string rest = " function on_update(self) print(self.b) end";
    Recorded game(
        scripted("vars = {a = 1, b = 2}" + rest,
                 {{"maker.lua", "game.spawn('a.lua') game.spawn('a.lua', {b = 9})"},
                  {"main.scene.json", holding(std::string(objects) + R"(, {"id": "m", "asset": "maker.lua"})")}}));
    game.play(2);
    EXPECT_THAT(game.save("a.lua", "vars = {b = 5}" + rest), IsEmpty());
    EXPECT_EQ(game.play(1), "5 5 9");
}

TEST(Reload, AFileThatWasHeldBackFollowsWhatItLacked) {
    Recorded game(scripted("function on_update() print('old') end"));
    game.play(1);
    EXPECT_THAT(game.save("a.lua", "local m = require 'm' function on_update() print(m) end"),
                ElementsAre(HasSubstr("m.lua")));
    EXPECT_THAT(
        game.save(
            "main.scene.json",
            holding(
                R"({"id": "hero", "type": "sprite", "pos": [7, 0]}, {"id": "logic", "parent": "hero", "asset": "a.lua"})")),
        ElementsAre(HasSubstr("m.lua")));
    EXPECT_EQ(game.x_of("hero"), 7);
    EXPECT_THAT(game.save("m.lua", "return 'new'"), IsEmpty());
    EXPECT_EQ(game.play(1), "new");
}

TEST(Reload, BrokenGraphsScenesAndPicturesAreHeldBackToo) {
    const auto saying = [](const std::string& node) {
        return R"({"nodes": [{"id": "tick", "type": "on_update", "next": {"then": "it"}}, {"id": "it", )" + node +
               "}]}";
    };
    Recorded game(project_of({{"a.behavior.json", saying(R"("type": "log", "in": {"message": "old"})")},
                              {"main.scene.json", holding(R"({"id": "a", "asset": "a.behavior.json"})")}}));
    game.play(1);
    EXPECT_THAT(game.save("a.behavior.json", saying(R"("type": "lgo")")), testing::Contains(HasSubstr("lgo")));
    EXPECT_THAT(game.save("a.behavior.json", saying(R"("type": "spawn")")),
                ElementsAre(HasSubstr("no asset is picked")));
    EXPECT_EQ(game.play(1), "old");
    EXPECT_THAT(game.save("a.behavior.json", saying(R"("type": "log", "in": {"message": "new"})")), IsEmpty());
    EXPECT_THAT(game.save("main.scene.json", "{\n\"objects\": [,"), ElementsAre(HasSubstr("main.scene.json:2: ")));
    Asset picture = make_asset("a.png");
    picture.media = std::make_shared<const std::string>(encode_png(Image::filled({1, 1}, {})));
    EXPECT_THAT(described(game.recording.offer({PutAsset{{"a.png"}, std::make_shared<const Asset>(picture)}})),
                IsEmpty());
    picture.media = std::make_shared<const std::string>("half a file");
    EXPECT_THAT(described(game.recording.offer({PutAsset{{"a.png"}, std::make_shared<const Asset>(picture)}})),
                ElementsAre(HasSubstr("a.png")));
    EXPECT_THAT(described(game.recording.offer({PutAsset{{"main.scene.json"}, nullptr}})),
                ElementsAre(HasSubstr("which is gone")));
    EXPECT_EQ(game.play(1), "new");
}

} // namespace
} // namespace pinwheel
