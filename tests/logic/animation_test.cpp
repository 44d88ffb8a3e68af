#include "playing.h"
#include "sim/animation.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

/// `a` and `b` play once, for 3 and 6 ticks.
Files with_animations(Files files) {
    const auto animation = [](const std::string& playback, const std::string& seconds) {
        return R"({"props": {"playback": ")" + playback +
               R"("}, "pictures": [{"id": "1", "texture": "p.png", "seconds": )" + seconds + "}]}";
    };
    files.insert({{"p.png", "{}"},
                  {"a.animation.json", animation("once", "0.05")},
                  {"b.animation.json", animation("once", "0.1")},
                  {"loop.animation.json", animation("loop", "0.05")}});
    return files;
}

std::string sprite(const std::string& id, const std::string& animation, const std::string& parent = "") {
    return R"({"id": ")" + id + R"(", "parent": ")" + parent + R"(", "type": "sprite", "props": {"texture": ")" +
           animation + R"(.animation.json"}},)";
}

std::string logic(const std::string& parent) {
    return R"({"id": "logic", "parent": ")" + parent + R"(", "asset": "l.behavior.json"})";
}

/// Logs the sprite of each animation that it hears end.
std::string listener(const std::string& more_nodes = "", const std::string& animation = "") {
    return graph(R"({"id": "end", "type": "on_animation_finished", "animation": ")" + animation +
                 R"(", "next": {"then": "say"}},
                    {"id": "say", "type": "log", "in": {"message": {"from": "end.object"}}},)" +
                 more_nodes);
}

/// On `event`, a node's type and settings, the owner is given `texture`.
std::string wear(const std::string& id, const std::string& event, const std::string& texture) {
    return R"({"id": "on_)" + id + R"(", "type": )" + event + R"(, "next": {"then": ")" + id + R"("}}, {"id": ")" + id +
           R"(", "type": "properties", "set": ["texture"], "in": {"texture": ")" + texture + R"("}},)";
}

TEST(Animation, TheEndIsHeardExactlyOnceWhenTheLastPictureHasHadItsTime) {
    Playing playing(sprite("hero", "a") + sprite("flag", "loop") + logic(""),
                    with_animations({{"l.behavior.json", listener()}}));
    EXPECT_EQ(playing.tick(2), "");
    EXPECT_EQ(playing.tick(), "hero");
    EXPECT_EQ(playing.tick(100), "");
}

/// What the hero wears after each of twelve ticks, by the first letter, with a ! for each end that is heard.
std::string worn_after(const std::string& body) {
    Playing playing(
        sprite("hero", "loop") + R"({"id": "l", "parent": "hero", "asset": "l.lua"})",
        with_animations({{"l.lua", "function on_animation_finished() print('!') end function on_start(self) "
                                   "local hero, a, b = self.owner, 'a.animation.json', 'b.animation.json' " +
                                       body + " end"}}));
    std::string worn;
    for (int tick = 0; tick < 12; ++tick) {
        worn += playing.tick();
        worn += playing.properties("hero")["texture"].text().front();
    }
    EXPECT_THAT(playing.errors(), testing::IsEmpty());
    return worn;
}

TEST(Animation, WhatIsPlayedOnceGivesWayToWhatTheSpriteWears) {
    EXPECT_EQ(worn_after("hero:play_once(a)"), "aaa!lllllllll");
    EXPECT_EQ(worn_after("hero:play_once(a) hero:queue(b)"), "aaa!bbbbbb!lll");
    EXPECT_EQ(worn_after("hero:play_once(b) hero:play('p.png')"), "bbbbbb!pppppp");
    EXPECT_EQ(worn_after("hero:play_once(b) game.wait(0.03) hero:play_once(a)"), "bbaaa!lllllll");
}

TEST(Animation, OnlyAForcedOneCutsAForcedOneShort) {
    EXPECT_EQ(worn_after("hero:force(b) game.wait(0.03) hero:play_once(a)"), "bbbbbb!llllll");
    EXPECT_EQ(worn_after("hero:force(b) game.wait(0.03) hero:force(a, false)"), "bbaaa!aaaaaaa");
}

TEST(Animation, ABehaviorHearsItsOwnerAndWhatIsBelowItOrWithNoParentEverything) {
    const std::string scene = R"({"id": "level", "type": "group"},)" + sprite("hero", "a", "level") +
                              sprite("hat", "a", "hero") + sprite("other", "a");
    for (const auto& [parent, heard] : {std::pair("hat", "hat"), std::pair("hero", "hero hat"),
                                        std::pair("level", "hero hat"), std::pair("", "hero hat other")}) {
        EXPECT_EQ(Playing(scene + logic(parent), with_animations({{"l.behavior.json", listener()}})).tick(9), heard);
    }
}

TEST(Animation, TheSettingNarrowsItToOneAnimation) {
    Playing playing(sprite("short", "a") + sprite("long", "b") + logic(""),
                    with_animations({{"l.behavior.json", listener("", "b.animation.json")}}));
    EXPECT_EQ(playing.tick(20), "long");
}

TEST(Animation, TheSameOneSetAgainRunsOn) {
    Playing playing(sprite("hero", "a") + logic("hero"),
                    with_animations({{"l.behavior.json", listener(wear("w", R"("on_update")", "a.animation.json"))}}));
    EXPECT_EQ(playing.tick(3), "hero");
    EXPECT_EQ(playing.tick(20), "");
}

TEST(Animation, ADifferentOneStartsFromTheBeginningAndSoDoesOneThatComesBack) {
    const std::string nodes = wear("b", R"("on_key_down", "key": "KeyB")", "b.animation.json") +
                              wear("p", R"("on_key_down", "key": "KeyP")", "p.png");
    Playing playing(sprite("hero", "a") + logic("hero"), with_animations({{"l.behavior.json", listener(nodes)}}));
    playing.tick();
    playing.tick(1, R"("key_down": "KeyB")");
    EXPECT_EQ(animation_seconds(playing.world().get<Sprite>(objects_called(playing.world(), "hero").at(0))), 0);
    EXPECT_EQ(playing.tick(5, R"("key_up": "KeyB")"), "");
    EXPECT_EQ(playing.tick(), "hero");

    playing.tick(1, R"("key_down": "KeyP")");
    EXPECT_EQ(playing.tick(6, R"("key_down": "KeyB")"), "");
    EXPECT_EQ(playing.tick(), "hero");
}

TEST(Animation, RestartPlaysItAgainAndIsAnErrorOnWhatIsNoSprite) {
    const Files files = with_animations({{"l.behavior.json", listener(R"(
        {"id": "key", "type": "on_key_down", "next": {"then": "again"}}, {"id": "again", "type": "restart_animation"})")}});
    Playing playing(sprite("hero", "a") + logic("hero"), files);
    EXPECT_EQ(playing.tick(10), "hero");
    EXPECT_EQ(playing.tick(3, R"("key_down": "Space")"), "");
    EXPECT_EQ(playing.tick(), "hero");

    Playing wrong(logic("camera"), files);
    wrong.tick(1, R"("key_down": "Space")");
    EXPECT_THAT(wrong.errors(), testing::ElementsAre(testing::HasSubstr("\"camera\" is not a sprite")));
}

TEST(Animation, ASpriteThatIsSwitchedOffRests) {
    Playing playing(R"({"id": "screen", "type": "group", "props": {"enabled": false}},)" +
                        sprite("hero", "a", "screen") + logic(""),
                    with_animations({{"l.behavior.json", listener()}}));
    EXPECT_EQ(playing.tick(20), "");
}

TEST(Animation, TheClockIsInTheHashAndInACheckpoint) {
    Playing playing(sprite("hero", "b") + logic(""), with_animations({{"l.behavior.json", listener()}}));
    playing.tick(4);
    const WorldState checkpoint = playing.world().checkpoint();
    const std::string hash = world_hash(playing.world());
    --playing.world().get<Sprite>(objects_called(playing.world(), "hero").at(0)).age;
    EXPECT_NE(world_hash(playing.world()), hash);
    playing.tick(10);
    playing.world().restore(checkpoint);
    EXPECT_EQ(world_hash(playing.world()), hash);
    EXPECT_EQ(playing.tick(2), "hero");
}

TEST(Animation, NoneRunsInTheEditorAndAReloadTakesInANewLength) {
    Project project = project_of(with_animations(
        {{"main.scene.json", holding(sprite("hero", "a") + logic(""))}, {"l.behavior.json", listener()}}));
    Game in_editor(project, 1, VmMode::fastest, Systems::logic_only);
    Game game(project, 1);
    project.assets.at("a.animation.json").records(Section::pictures).find("1")->set("seconds", 0.5);
    game.reload();
    for (int tick = 1; tick <= 40; ++tick) {
        game.tick();
        in_editor.tick();
        EXPECT_EQ(game.take_log().size(), tick == 30 ? 1 : 0) << tick;
    }
    EXPECT_THAT(in_editor.take_log(), testing::IsEmpty());
}

} // namespace
} // namespace pinwheel
