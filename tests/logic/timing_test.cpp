#include "playing.h"
#include "sim/lifecycle.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Playing playing_of(const std::string& nodes, const std::string& objects = actor("hero"),
                   const std::string& variables = "") {
    return {objects, {{"a.behavior.json", graph(nodes, variables)}}};
}

/// The log of each tick, with bars between them.
std::string by_tick(Playing& playing, int count, const std::string& events = "") {
    std::string text = playing.tick(1, events);
    while (--count > 0) {
        text += '|' + playing.tick();
    }
    return text;
}

const std::string slow_loop =
    on("start", "loop") +
    R"({"id": "loop", "type": "for_each", "kind": "text", "in": {"list": ["a", "b"]}, "next": {"body": "wait", "done": "end"}},
    {"id": "wait", "type": "wait", "in": {"seconds": 0.033}, "next": {"then": "say"}},)" +
    say("say", "<loop.item") + say("end", "end");

TEST(Waiting, TheLoopAroundAWaitWaitsTooAndKeepsItsValues) {
    Playing playing = playing_of(slow_loop, actor("one") + actor("two"));
    EXPECT_EQ(by_tick(playing, 6), "||a a||b end b end|");
}

TEST(Waiting, ACheckpointHoldsTheFlowsThatWait) {
    Playing playing = playing_of(slow_loop);
    playing.tick(3);
    const WorldState checkpoint = playing.world().checkpoint();
    const std::string hash = world_hash(playing.world());
    EXPECT_EQ(playing.tick(2), "b end");
    playing.world().restore(checkpoint);
    playing.world().waits.flows.at(0).due += 1;
    EXPECT_NE(world_hash(playing.world()), hash);
    playing.world().restore(checkpoint);
    EXPECT_EQ(by_tick(playing, 2), "|b end");
}

TEST(Waiting, ItStandsStillWhileSwitchedOffAndEndsWithItsObject) {
    Playing playing = playing_of(slow_loop);
    const Entity hero = objects_called(playing.world(), "hero").at(0);
    playing.tick();
    write_field(playing.world(), hero, *find_field("enabled"), 0);
    EXPECT_EQ(playing.tick(9), "");
    write_field(playing.world(), hero, *find_field("enabled"), 1);
    EXPECT_EQ(by_tick(playing, 2), "|a");
    destroy(playing.world(), hero);
    EXPECT_EQ(playing.tick(9), "");
    EXPECT_THAT(playing.world().waits.flows, IsEmpty());
}

TEST(Waiting, FlowsThatPileUpAreStoppedAtTheirNode) {
    Playing playing = playing_of(on("update", "loop") +
                                 R"({"id": "loop", "type": "repeat", "in": {"count": 30000}, "next": {"body": "slide"}},
                                                           {"id": "slide", "type": "tween"})");
    playing.tick(8);
    EXPECT_THAT(playing.errors(), ElementsAre(HasSubstr(R"(node "slide": too many flows)")));
}

TEST(Tween, ItEndsExactlyAtItsGoalWhileTheOtherFlowHasGoneOn) {
    const auto tween = [](const std::string& ease) {
        return on("start", "slide") + R"({"id": "slide", "type": "tween", "ease": ")" + ease +
               R"(", "in": {"to": 16, "seconds": 0.067}, "next": {"then": "now", "done": "end"}},
            {"id": "p", "type": "get_position"},)" +
               say("now", "now") + say("end", "end") + on("update", "x") + say("x", "<p.x");
    };
    for (const auto& [ease, expected] :
         {std::pair("linear", "now 0|4|8|12|end 16|16"), std::pair("in", "now 0|1|4|9|end 16|16"),
          std::pair("out", "now 0|7|12|15|end 16|16"), std::pair("smooth", "now 0|2.5|8|13.5|end 16|16")}) {
        Playing playing = playing_of(tween(ease));
        EXPECT_EQ(by_tick(playing, 6), expected);
    }
}

TEST(Tween, AColourFadesAndATargetThatGoesEndsItQuietly) {
    Playing playing = playing_of(on("start", "fade") + R"({"id": "other", "type": "find", "in": {"name": "ghost"}},
        {"id": "fade", "type": "tween", "property": "color", "ease": "linear", "in": {"object": {"from": "other.object"}, "to": "#ffffff00"}})",
                                 actor("hero") + R"({"id": "ghost", "type": "sprite"})");
    playing.tick(31);
    EXPECT_EQ(playing.properties("ghost")["color"], Json("#ffffff80"));
    destroy(playing.world(), objects_called(playing.world(), "ghost").at(0));
    playing.tick(3);
    EXPECT_THAT(playing.errors(), IsEmpty());
}

TEST(Keys, AHeldKeyRepeatsAfterItsDelayAndThenAtItsInterval) {
    const std::string key = R"({"id": "k", "type": "on_key_down", "next": {"then": "say"}, )";
    Playing plain = playing_of(key + R"("repeat_interval": 17},)" + say("say", "x"));
    EXPECT_EQ(by_tick(plain, 4, R"("key_down": "Space")"), "x|||");
    Playing repeating = playing_of(key + R"("repeat_after": 50, "repeat_interval": 33},)" + say("say", "x"));
    EXPECT_EQ(by_tick(repeating, 8, R"("key_down": "Space")"), "x|||x||x||x");
    EXPECT_EQ(by_tick(repeating, 3, R"("key_up": "Space")"), "||");
}

TEST(Messages, TheyArriveInTheSameTickAfterTheSendersFlowWithTheirSender) {
    Playing playing = playing_of(
        on("start", "send") + R"({"id": "two", "type": "find", "in": {"name": "two"}}, {"id": "me", "type": "owner"},
        {"id": "send", "type": "send_message", "kind": "text", "in": {"object": {"from": "two.object"}, "value": "hi"}, "next": {"then": "sent"}},
        {"id": "got", "type": "on_message", "kind": "text", "next": {"then": "who"}}, {"id": "other", "type": "on_message", "name": "miss", "next": {"then": "sent"}},
        {"id": "line", "type": "join_text", "in": {"a": {"from": "got.sender"}, "b": {"from": "got.value"}, "c": {"from": "me.object"}}},)" +
            say("sent", "sent") + say("who", "<line.text"),
        actor("one") + actor("two"));
    EXPECT_EQ(playing.tick(), "sent sent onehitwo twohitwo");
}

TEST(Messages, ThoseThatAnswerEachOtherWithoutEndAreStopped) {
    Playing playing =
        playing_of(on("start", "send") + on("message", "send") + R"({"id": "send", "type": "broadcast"})");
    playing.tick(2);
    EXPECT_THAT(playing.errors(), ElementsAre(HasSubstr(R"(node "send": 100000 messages)")));
}

TEST(Loops, WhileTestsAfreshEachRoundAndAnEndlessOneIsStopped) {
    const auto loop = [](const std::string& condition) {
        return on("start", "w") + R"({"id": "c", "type": "expression", "formula": ")" + condition +
               R"("}, {"id": "more", "type": "expression", "formula": "n + 1"},
            {"id": "w", "type": "while", "in": {"condition": {"from": "c.result"}}, "next": {"body": "v", "done": "say"}},
            {"id": "v", "type": "variables", "get": ["n"], "set": ["n"], "in": {"n": {"from": "more.result"}}},)" +
               say("say", "<v.n");
    };
    const std::string variable = R"({"id": "n", "kind": "number"})";
    EXPECT_EQ(playing_of(loop("n < 5"), actor("hero"), variable).tick(), "5");
    Playing endless = playing_of(loop("n >= 0"), actor("hero"), variable);
    endless.tick();
    EXPECT_THAT(endless.errors(), ElementsAre(HasSubstr(R"(node "w": the flow never ends)")));
}

TEST(Loops, ObjectsDestroyedDuringALoopOverTheirTagAreLeftOut) {
    Playing playing = playing_of(
        on("start", "each") + R"({"id": "b", "type": "find", "in": {"name": "b"}},
        {"id": "each", "type": "for_each_tagged", "in": {"tag": "t"}, "next": {"body": "kill"}},
        {"id": "kill", "type": "destroy", "in": {"object": {"from": "b.object"}}, "next": {"then": "say"}},)" +
            say("say", "<each.object"),
        actor("hero") +
            R"({"id": "a", "type": "group", "tags": ["t"]}, {"id": "b", "type": "group", "tags": ["t"]}, {"id": "c", "type": "group", "tags": ["t"]})");
    EXPECT_EQ(playing.tick(), "a c");
}

TEST(Choices, SwitchTakesTextsAndSelectWorksOutOneSideOnly) {
    Playing playing = playing_of(on("start", "s") + R"({"id": "me", "type": "owner"}, {"id": "none", "type": "find"},
        {"id": "far", "type": "get_position", "in": {"object": {"from": "none.object"}}},
        {"id": "pick", "type": "select", "in": {"condition": {"from": "none.found"}, "yes": {"from": "far.x"}, "no": 7}},
        {"id": "s", "type": "switch", "cases": [1, "one"], "in": {"value": {"from": "me.object"}}, "next": {"one": "yes", "otherwise": "no"}},)" +
                                     say("yes", "<pick.result") + say("no", "other"),
                                 actor("one") + actor("two"));
    EXPECT_EQ(playing.tick(), "7 other");
    EXPECT_THAT(playing.errors(), IsEmpty());
}

TEST(Lists, AWrongKindIndexDepthOrSizeIsAnErrorAtItsNode) {
    const auto error_of = [](const std::string& node, const std::string& output) {
        Playing playing = playing_of(on("start", "say") +
                                     R"({"id": "deep", "type": "pack", "ports": {"cells": "list"}}, {"id": "it", )" +
                                     node + "}," + say("say", "<it." + output));
        playing.tick();
        return playing.errors();
    };
    EXPECT_THAT(error_of(R"("type": "item_at", "in": {"list": ["a"]})", "item"),
                ElementsAre(HasSubstr(R"(node "it": item 0 is of kind text)")));
    EXPECT_THAT(error_of(R"("type": "set_item", "in": {"list": [1], "index": 1})", "list"),
                ElementsAre(HasSubstr("no item 1 in a list of 1")));
    EXPECT_THAT(error_of(R"("type": "add_item", "kind": "struct", "in": {"item": {"from": "deep.struct"}})", "list"),
                ElementsAre(HasSubstr("cannot go inside another")));
    EXPECT_THAT(error_of(R"("type": "fill", "in": {"count": 1e18})", "list"), ElementsAre(HasSubstr("at most")));
}

TEST(Scenes, LoadingOneReplacesTheObjectsAndKeepsTheScore) {
    Playing playing(actor("hero"),
                    {{"next.scene.json", holding(R"({"id": "there", "type": "camera"})")},
                     {"a.behavior.json",
                      graph(on("start", "score") + R"({"id": "score", "type": "add_score", "next": {"then": "go"}},
                                        {"id": "go", "type": "load_scene", "in": {"scene": "next.scene.json"}})")}});
    playing.tick();
    EXPECT_THAT(objects_called(playing.world(), "hero"), IsEmpty());
    EXPECT_EQ(objects_called(playing.world(), "there").size(), 1U);
    EXPECT_EQ(playing.world().score, 1);
}

TEST(Messages, OneToAnObjectThatWasJustSpawnedArrivesAfterItsStart) {
    Playing playing(
        actor("hero"),
        {{"a.behavior.json",
          graph(on("start", "make") +
                R"({"id": "make", "type": "spawn", "in": {"asset": "b.behavior.json"}, "next": {"then": "send"}},
            {"id": "send", "type": "send_message", "in": {"object": {"from": "make.object"}, "value": 7}})")},
         {"b.behavior.json",
          graph(on("start", "born") + on("message", "got") + say("born", "born") + say("got", "<message.value"))}});
    EXPECT_EQ(playing.tick(), "");
    EXPECT_EQ(playing.tick(3), "born 7");
}

TEST(Loops, OnlyTheRandomNodesThatALoopReadsDrawAgainInIt) {
    Playing playing =
        playing_of(on("start", "before") + R"({"id": "outer", "type": "random"}, {"id": "inner", "type": "random"},
        {"id": "loop", "type": "repeat", "in": {"count": 2}, "next": {"body": "in", "done": "after"}},)" +
                   say("before", "<outer.value", "loop") + say("in", "<inner.value") + say("after", "<outer.value"));
    playing.game().tick();
    const std::vector<std::string> log = playing.game().take_log();
    EXPECT_NE(log.at(1), log.at(2));
    EXPECT_EQ(log.at(0), log.at(3));
}

TEST(Powers, ThoseWithNoValueAreZero) {
    EXPECT_EQ(playing_of(on("start", "say") + say("say", "<f.result") +
                         R"({"id": "f", "type": "expression", "formula": "(-8) ^ 0.5 + 0 ^ (-1) + (-2) ^ 3"})")
                  .tick(),
              "-8");
}

} // namespace
} // namespace pinwheel
