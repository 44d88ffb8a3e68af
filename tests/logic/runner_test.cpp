#include "playing.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Logs PREFIX and the behaviour object's name, on each of these events.
std::string announcer(const std::vector<std::string>& events, const std::string& more = "") {
    std::string nodes = R"({"id": "me", "type": "self"},)";
    for (const std::string& event : events) {
        nodes += R"({"id": ")" + event + R"(", "type": "on_)" + event + R"(", "next": {"then": "log_)" + event + "\"}" +
                 (event == "timer" ? R"(, "seconds": 0.01)" : "") + R"(},
                 {"id": "say_)" +
                 event + R"(", "type": "join_text", "in": {"a": ")" + event + R"(:", "b": {"from": "me.object"}}},
                 {"id": "log_)" +
                 event + R"(", "type": "log", "in": {"message": {"from": "say_)" + event + ".text\"}}},";
    }
    return graph(nodes + more);
}

TEST(Runner, BehavioursRunByAssetInOrderOfFirstAppearance) {
    Playing playing(R"({"id": "z1", "asset": "z.behavior.json"}, {"id": "a1", "asset": "a.behavior.json"},
                       {"id": "z2", "asset": "z.behavior.json"})",
                    {{"a.behavior.json", announcer({"update"})}, {"z.behavior.json", announcer({"update"})}});
    EXPECT_EQ(playing.tick(), "update:z1 update:z2 update:a1");
}

TEST(Runner, ATicksEventsComeInAFixedOrder) {
    Playing playing(
        R"({"id": "a", "asset": "a.behavior.json"}, {"id": "own", "parent": "a", "type": "collider"},
                       {"id": "other", "type": "collider"})",
        {{"a.behavior.json", announcer({"update", "click", "action_pressed", "timer", "collision_enter", "start"})}});
    EXPECT_EQ(playing.tick(1, R"("press": "jump", "click": [999, 0])"),
              "start:a collision_enter:a timer:a action_pressed:a click:a update:a");
}

TEST(Runner, LogicThatIsSpawnedOrSwitchedOnStartsInTheNextTick) {
    Playing playing(R"({"id": "maker", "asset": "maker.behavior.json"},
                       {"id": "screen", "type": "group", "props": {"enabled": false}},
                       {"id": "hidden", "parent": "screen", "asset": "a.behavior.json"})",
                    {{"a.behavior.json", announcer({"start", "update"})},
                     {"maker.behavior.json", graph(R"({"id": "start", "type": "on_start", "next": {"then": "make"}},
                        {"id": "make", "type": "spawn", "in": {"asset": "a.behavior.json"}, "next": {"then": "show"}},
                        {"id": "screen", "type": "find", "in": {"name": "screen"}},
                        {"id": "show", "type": "properties", "set": ["enabled"], "in": {"object": {"from": "screen.object"}}})")}});
    EXPECT_EQ(playing.tick(), "");
    EXPECT_EQ(playing.tick(), "start:hidden start:a update:hidden update:a");
}

TEST(Runner, DestroyingFromInsideACollisionSilencesTheOtherAtOnce) {
    Playing playing(
        R"({"id": "a", "asset": "body.container.json"}, {"id": "b", "asset": "body.container.json"},
                       {"id": "c", "asset": "body.container.json", "pos": [500, 0]})",
        {{"body.container.json",
          holding(R"({"id": "box", "type": "collider"}, {"id": "eat", "asset": "eat.behavior.json"})")},
         {"eat.behavior.json", graph(R"({"id": "hit", "type": "on_collision_enter", "next": {"then": "eat"}},
                        {"id": "eat", "type": "destroy", "in": {"object": {"from": "hit.other"}}, "next": {"then": "say"}},
                        {"id": "say", "type": "log", "in": {"message": {"from": "hit.other"}}},
                        {"id": "update", "type": "on_update", "next": {"then": "name"}}, {"id": "owner", "type": "owner"},
                        {"id": "name", "type": "log", "in": {"message": {"from": "owner.object"}}})")}});
    EXPECT_EQ(playing.tick(), "b a c");
    EXPECT_EQ(playing.tick(), "a c");
    EXPECT_THAT(playing.errors(), IsEmpty());
}

TEST(Runner, ATimerKeepsToWholeTicksWithoutDrifting) {
    Playing playing(
        R"({"id": "a", "asset": "a.behavior.json"})",
        {{"a.behavior.json", graph(R"({"id": "timer", "type": "on_timer", "seconds": 0.35, "next": {"then": "count"}},
                                                  {"id": "count", "type": "add_score"})")}});
    playing.tick(21 * 100 - 1);
    EXPECT_EQ(playing.world().score, 99);
    playing.tick();
    EXPECT_EQ(playing.world().score, 100);
}

TEST(Runner, RandomDrawsOnceAPulseOrRoundAndFollowsTheSeedAndTheObjectsId) {
    const Files files = {{"a.behavior.json", graph(R"({"id": "update", "type": "on_update", "next": {"then": "loop"}},
        {"id": "dice", "type": "random"}, {"id": "loop", "type": "repeat", "in": {"count": 2}, "next": {"body": "one"}},
        {"id": "one", "type": "log", "in": {"message": {"from": "dice.value"}}, "next": {"then": "two"}},
        {"id": "two", "type": "log", "in": {"message": {"from": "dice.value"}}})")}};
    const std::string object = R"({"id": "a", "asset": "a.behavior.json"},)";
    Playing playing(object, files);
    playing.game().tick();
    const std::vector<std::string> rolls = playing.game().take_log();
    ASSERT_EQ(rolls.size(), 4);
    EXPECT_EQ(rolls[0], rolls[1]);
    EXPECT_NE(rolls[1], rolls[2]);
    EXPECT_EQ(rolls[2], rolls[3]);

    const std::string alone = Playing(object, files).tick();
    EXPECT_NE(Playing(object, files, VmMode::fastest, 2).tick(), alone);
    const std::string together = Playing(R"({"id": "b", "asset": "a.behavior.json"},)" + object, files).tick();
    EXPECT_TRUE(together.ends_with(alone));
    EXPECT_FALSE(together.starts_with(alone));
}

TEST(Runner, AnErrorIsReportedOnceAndSwitchesOffOnlyTheInstancesThatMeetIt) {
    Playing playing(R"({"id": "fine", "type": "sprite"}, {"id": "a", "parent": "fine", "asset": "a.behavior.json"},
                       {"id": "b", "asset": "a.behavior.json"}, {"id": "c", "asset": "a.behavior.json"})",
                    {{"a.behavior.json", graph(R"({"id": "update", "type": "on_update", "next": {"then": "count"}},
                        {"id": "count", "type": "add_score", "next": {"then": "widen"}},
                        {"id": "widen", "type": "properties", "set": ["width"]})")}});
    playing.tick(3);
    EXPECT_THAT(playing.errors(),
                ElementsAre(R"(a.behavior.json:3: node "widen": "b" is a behavior, which has no "width")"));
    EXPECT_EQ(playing.world().score, 3 + 1 + 1);
}

TEST(Runner, AnEndlessFlowIsStoppedAtItsNodeAndTheRestRunsOn) {
    Playing playing(R"({"id": "a", "asset": "a.behavior.json"}, {"id": "b", "asset": "b.behavior.json"})",
                    {{"b.behavior.json", announcer({"update"})},
                     {"a.behavior.json", graph(R"({"id": "start", "type": "on_start", "next": {"then": "spin"}},
                        {"id": "spin", "type": "branch", "next": {"false": "spin"}})")}});
    EXPECT_EQ(playing.tick(2), "update:b update:b");
    EXPECT_THAT(playing.errors(), ElementsAre(HasSubstr(R"(a.behavior.json:2: node "spin": the flow never ends)")));
}

TEST(Runner, ALoopIsChargedForTheSlowNodesInIt) {
    Playing playing(R"({"id": "a", "asset": "a.behavior.json"})",
                    {{"a.behavior.json", graph(R"({"id": "start", "type": "on_start", "next": {"then": "count"}},
                        {"id": "count", "type": "add_score", "next": {"then": "slow"}},
                        {"id": "slow", "type": "set_global", "kind": "text", "next": {"then": "count"},
                         "in": {"value": ")" + std::string(100'000, 'x') +
                                               R"("}})")}});
    playing.tick();
    EXPECT_THAT(playing.errors(), ElementsAre(HasSubstr("loops took more than 100000000 steps in one tick")));
    EXPECT_EQ(playing.world().score, 1000);
}

TEST(Runner, ATextThatDoublesForEverIsStopped) {
    Playing playing(R"({"id": "a", "asset": "a.behavior.json"})",
                    {{"a.behavior.json", graph(R"({"id": "start", "type": "on_start", "next": {"then": "grow"}},
                        {"id": "twice", "type": "join_text", "in": {"a": {"from": "grow.word"}, "b": {"from": "grow.word"}}},
                        {"id": "grow", "type": "variables", "get": ["word"], "set": ["word"],
                         "in": {"word": {"from": "twice.text"}}, "next": {"then": "grow"}})",
                                               R"({"id": "word", "kind": "text", "value": "x"})")}});
    playing.tick();
    EXPECT_THAT(playing.errors(),
                ElementsAre(HasSubstr(R"(node "twice": a text, list or struct may take 1 MB at most)")));
}

TEST(Runner, AHandleToADestroyedObjectIsAnErrorAndNeverAnotherObject) {
    Playing playing(R"({"id": "a", "asset": "a.behavior.json"})",
                    {{"dot.sprite.json", "{}"},
                     {"a.behavior.json", graph(R"({"id": "start", "type": "on_start", "next": {"then": "make"}},
                        {"id": "make", "type": "spawn", "in": {"asset": "dot.sprite.json"}, "next": {"then": "keep"}},
                        {"id": "keep", "type": "variables", "get": ["pet"], "set": ["pet"], "in": {"pet": {"from": "make.object"}}, "next": {"then": "end"}},
                        {"id": "end", "type": "destroy", "in": {"object": {"from": "keep.pet"}}},
                        {"id": "update", "type": "on_update", "next": {"then": "more"}},
                        {"id": "more", "type": "spawn", "in": {"asset": "dot.sprite.json"}, "next": {"then": "push"}},
                        {"id": "push", "type": "move", "in": {"object": {"from": "keep.pet"}, "dx": 1}})",
                                               R"({"id": "pet", "kind": "object"})")}});
    playing.tick();
    EXPECT_THAT(playing.errors(), IsEmpty());
    playing.tick();
    EXPECT_THAT(playing.errors(), ElementsAre(HasSubstr(R"(node "push": cannot reach "x": the object was destroyed)")));
}

TEST(Runner, AWonGameGoesOnTickingAndAStoppedOneDoesNot) {
    for (const auto& [ending, state, log] : {std::tuple("win_game", GameState::won, "update:a update:a"),
                                             std::tuple("lose_game", GameState::lost, "update:a update:a"),
                                             std::tuple("stop_game", GameState::stopped, "update:a")}) {
        Playing playing(
            R"({"id": "a", "asset": "a.behavior.json"})",
            {{"a.behavior.json", announcer({"update"}, R"({"id": "start", "type": "on_start", "next": {"then": "end"}},
                                                                      {"id": "end", "type": ")" +
                                                           std::string(ending) + "\"}")}});
        EXPECT_EQ(playing.tick(2), log);
        EXPECT_EQ(playing.world().state, state);
    }
}

} // namespace
} // namespace pinwheel
