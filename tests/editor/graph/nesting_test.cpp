#include "editor/graph/graph_tab_rig.h"
#include "player/game.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

class Nesting : public testing::Test, public GraphTabRig {
protected:
    Nesting()
        : GraphTabRig({
              {"inner.behavior.json",
               behavior_file(
                   R"({"id": "s", "type": "start", "ports": {"n": "number", "m": "number"}, "next": {"then": "e"}},
                  {"id": "e", "type": "end", "ports": {"r": "number"}, "in": {"r": {"from": "s.n"}}})")},
              {"m.statemachine.json", machine_file("")},
              {"a.behavior.json",
               behavior_file(R"({"id": "go", "type": "on_start", "next": {"then": "c"}},
                  {"id": "c", "type": "run_behavior", "behavior": "inner.behavior.json", "in": {"n": 5}, "next": {"then": "say"}},
                  {"id": "say", "type": "log", "in": {"message": {"from": "c.r"}}})",
                             R"({"id": "piece", "kind": "struct", "value": {"x": 1, "tint": {"$color": "#ffffff"}}})")},
          }) {}
};

TEST_F(Nesting, ADoubleClickGoesDownAndTheTrailLeadsBack) {
    EXPECT_FALSE(shows("Trail/a"));
    double_click("Graph/c");
    EXPECT_TRUE(shows("Graph/s") && shows("Trail/inner"));
    click("Trail/a");
    EXPECT_TRUE(shows("Graph/c"));
    EXPECT_FALSE(shows("Trail/a"));
    double_click("Graph/c");
    click("Assets/m.statemachine.json");
    EXPECT_FALSE(shows("Trail/a"));
}

TEST_F(Nesting, ABehaviourIsDraggedInOrPickedByItsName) {
    drag(center("Assets/inner.behavior.json"), empty_place() + Vec2{30, 10});
    EXPECT_TRUE(shows("inner/in/n") && shows("inner/out/r"));
    click("Add node");
    pick("inner");
    EXPECT_EQ(stated("inner2", "behavior"), R"("inner.behavior.json")");
}

TEST_F(Nesting, ChangingAPortKeepsEveryCallerInStepAndUndoBringsItsLinksBack) {
    double_click("Graph/c");
    click("Graph/s");
    fill("Ports/n/Name", "count");
    EXPECT_EQ(stated("c", "in", "a.behavior.json") + stated("e", "in"), R"({"count": 5}{"r": {"from": "s.count"}})");
    click("Graph/e");
    fill("Ports/r/Name", "sum");
    EXPECT_THAT(stated("say", "in", "a.behavior.json"), HasSubstr("c.sum"));
    click("Ports/sum/Remove");
    EXPECT_THAT(stated("say", "in", "a.behavior.json"), Not(HasSubstr("from")));
    click("Graph/s");
    choose("Ports/count/Kind", "count/List");
    EXPECT_THAT(stated("c", "in", "a.behavior.json"), Not(HasSubstr("count")));
    EXPECT_EQ(session().problems(), Problems());
    expect_steps(4);
}

TEST_F(Nesting, PointingACallElsewhereTakesTheLinksOfThePortsThatGo) {
    click("Graph/c");
    choose("Inspector/Behavior", "Inspector/None");
    EXPECT_THAT(stated("say", "in"), Not(HasSubstr("from")));
    EXPECT_TRUE(shows("c/problem"));
    expect_steps(1);
}

TEST_F(Nesting, APackTakesTheFieldsThatItLacksFromAVariable) {
    click("Add node");
    pick("Pack");
    choose("Add port", "Ports/Text");
    fill("Ports/value/Name", "x");
    choose("From variable", "Ports/piece");
    EXPECT_EQ(stated("pack", "ports"), R"({"x": "text", "tint": "color"})");
    expect_steps(4);
}

TEST_F(Nesting, AMachineIsDrawnFromItsWaysOutAndItsUsersFollowItsStates) {
    open("m.statemachine.json");
    click(empty_place() + Vec2{10, 20}, PointerButton::right);
    EXPECT_FALSE(shows("Palette/On start"));
    click("Palette/State");
    drag(center("state/exit/way1"), center("state/exit/way1") + Vec2{260, 100});
    click("Palette/State");
    EXPECT_EQ(stated("state", "next") + stated("transition", "next"), R"({"way1": "transition"}{"to": "state2"})");
    EXPECT_EQ(stated("state", "start") + stated("state2", "name"), R"(true"State 2")");
    drag("state/exit/update", "state2/entry");
    EXPECT_THAT(stated("state", "next"), Not(HasSubstr("update")));

    open("a.behavior.json");
    drag(center("say/exit/then"), empty_place() + Vec2{200, 30});
    pick("Set state of m");
    drag("say/exit/then", "set_state/entry/state2");
    open("m.statemachine.json");
    click("Graph/state2");
    fill("Inspector/Name", "Open");
    EXPECT_EQ(stated("say", "next", "a.behavior.json"), R"({"then": "set_state.state2"})");
    click("Graph/state2");
    press("Delete");
    EXPECT_THAT(stated("say", "next", "a.behavior.json"), Not(HasSubstr("state2")));
}

class Extracting : public testing::Test, public GraphTabRig {
protected:
    Extracting()
        : GraphTabRig({{"dot.sprite.json", "{}"},
                       {"a.behavior.json",
                        behavior_file(R"({"id": "tick", "type": "on_update", "pos": [0, 0], "next": {"then": "add"}},
            {"id": "more", "type": "expression", "pos": [0, 90], "formula": "n + step", "in": {"step": {"from": "tick.dt"}}},
            {"id": "add", "type": "variables", "pos": [160, 0], "get": ["n"], "set": ["n"], "in": {"n": {"from": "more.result"}}, "next": {"then": "make"}},
            {"id": "make", "type": "spawn", "pos": [320, 0], "in": {"asset": "dot.sprite.json", "x": {"from": "add.n"}}, "next": {"then": "test"}},
            {"id": "test", "type": "branch", "pos": [0, 200], "in": {"condition": true}, "next": {"true": "say"}},
            {"id": "at", "type": "get_position", "pos": [0, 290], "in": {"object": {"from": "make.object"}}},
            {"id": "line", "type": "join_text", "pos": [190, 290], "in": {"a": {"from": "at.x"}, "b": "/", "c": {"from": "add.n"}}},
            {"id": "say", "type": "log", "pos": [360, 200], "in": {"message": {"from": "line.text"}}})",
                                      R"({"id": "n", "kind": "number", "value": 1})")}}) {}

    std::vector<std::string> log_of_a_run() {
        Game game(session().project(), 1);
        game.tick();
        game.tick();
        return game.take_log();
    }
};

TEST_F(Extracting, TheSelectionBecomesABehaviourAndTheGameIsTheSame) {
    const std::vector<std::string> before = log_of_a_run();
    ASSERT_EQ(before.size(), 4U);
    select({"add", "make"});
    choose_at("Graph/make", "Menu/Make behavior");
    EXPECT_THAT(document("a.behavior.json"), Not(HasSubstr("spawn")));
    EXPECT_THAT(document("a-part.behavior.json"), HasSubstr("spawn"));
    EXPECT_EQ(session().problems(), Problems());
    EXPECT_EQ(log_of_a_run(), before);
    expect_steps(1);
}

TEST_F(Extracting, WhatWouldChangeTheGameIsRefusedWithAReason) {
    select({"make", "test"});
    choose_at("Graph/make", "Menu/Make behavior");
    EXPECT_THAT(console_text(), HasSubstr("where all of its ways meet"));
    select({"tick", "add"});
    choose_at("Graph/add", "Menu/Make behavior");
    EXPECT_THAT(console_text(), HasSubstr("On update has to stay"));
    expect_steps(0);
}

TEST_F(Extracting, UndoFromInsideTheNewBehaviourLeadsBackOut) {
    select({"add", "make"});
    choose_at("Graph/make", "Menu/Make behavior");
    double_click("Graph/a-part");
    ASSERT_TRUE(shows("Trail/a"));
    click("Undo");
    EXPECT_EQ(session().opened_graph()->path, "a.behavior.json");
}

TEST(ExtractedValues, ThoseThatOnlyTheSelectionReadsGoAlong) {
    GraphTabRig rig({{"a.behavior.json", mover_file()}});
    rig.select({"move"});
    rig.choose_at("Graph/move", "Menu/Make behavior");
    EXPECT_FALSE(rig.shows("Graph/keys"));
    EXPECT_EQ(rig.stated("keys", "type", "a-part.behavior.json"), R"("axis_input")");
}

TEST(SwitchCases, OneThatIsGivenAnotherValueKeepsItsLink) {
    GraphTabRig rig(
        {{"a.behavior.json",
          behavior_file(R"({"id": "s", "type": "switch", "next": {"1": "win"}}, {"id": "win", "type": "win_game"})")}});
    rig.click("Graph/s");
    rig.click("Inspector/Cases");
    rig.fill("Item 1/Value", "5");
    EXPECT_EQ(rig.stated("s", "next"), R"({"5": "win"})");
}

} // namespace
} // namespace pinwheel
