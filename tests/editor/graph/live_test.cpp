#include "editor/graph/graph_tab_rig.h"
#include "player/screen/live_play.h"

namespace pinwheel {
namespace {

class Live : public testing::Test, public GraphTabRig {
protected:
    Live()
        : GraphTabRig({
              {"next.scene.json", scene_with(R"({"id": "far", "type": "sprite"})")},
              {"m.statemachine.json",
               machine_file(R"({"id": "left", "type": "state", "start": true, "next": {"way1": "t"}},
                  {"id": "at", "type": "get_position"}, {"id": "t", "type": "transition", "in": {"condition": {"from": "is.result"}}, "next": {"to": "right"}},
                  {"id": "is", "type": "compare", "in": {"a": {"from": "at.x"}}}, {"id": "right", "type": "state"})")},
              {"a.behavior.json",
               behavior_file(R"({"id": "tick", "type": "on_update", "pos": [0, 0], "next": {"then": "count"}},
                  {"id": "more", "type": "expression", "pos": [0, 80], "formula": "n + 1"}, {"id": "at", "type": "get_position", "pos": [0, 150]},
                  {"id": "count", "type": "variables", "pos": [190, 0], "set": ["n", "x"], "in": {"n": {"from": "more.result"}, "x": {"from": "at.x"}}, "next": {"then": "run"}},
                  {"id": "run", "type": "run_machine", "pos": [380, 0], "machine": "m.statemachine.json"},
                  {"id": "key", "type": "on_key_down", "pos": [190, 130], "next": {"then": "wait"}},
                  {"id": "wait", "type": "wait", "pos": [380, 130], "next": {"then": "go"}},
                  {"id": "go", "type": "load_scene", "pos": [380, 230], "in": {"scene": "next.scene.json"}})",
                             R"({"id": "n", "kind": "number"}, {"id": "x", "kind": "number"})")},
          }) {}

    void play_and_watch() {
        click("Play");
        click("Tabs/Behavior");
    }
};

TEST_F(Live, WhatRunsLightsUpAndOutputsShowTheValuesOfTheChosenInstance) {
    play_and_watch();
    EXPECT_TRUE(shows("count/running") && shows("tick/exit/then/bead"));
    EXPECT_FALSE(shows("wait/running") || shows("key/exit/then/bead"));
    EXPECT_TRUE(shows("at/live/x/50"));
    choose("Watch", "Tabs/one");
    wait(0.2);
    EXPECT_TRUE(shows("at/live/x/0"));
}

TEST_F(Live, BeadsTravelOnGameTime) {
    play_and_watch();
    click("Pause");
    const Vec2 held = center("tick/exit/then/bead");
    move_to({5, 5});
    wait(0.5);
    EXPECT_EQ(center("tick/exit/then/bead"), held);
    press("F10");
    EXPECT_NE(center("tick/exit/then/bead"), held);
}

TEST_F(Live, NothingIsTracedWhileNoOneWatches) {
    click("Play");
    wait(0.2);
    EXPECT_EQ(session().live_play()->game().trace().find({"a.behavior.json", "count"}, Trace::Of::node), nullptr);
}

TEST_F(Live, ABreakpointPausesShowsItsNodeAndCanBeTakenAway) {
    click("Graph/wait");
    press("F9");
    EXPECT_TRUE(shows("wait/breakpoint"));
    click("Play");
    wait(0.2);
    EXPECT_EQ(session().play_state(), PlayState::playing);
    press("Space");
    EXPECT_EQ(session().play_state(), PlayState::paused);
    EXPECT_TRUE(shows("wait/paused"));
    press("F9");
    click("Resume");
    EXPECT_FALSE(shows("wait/paused") || shows("wait/breakpoint"));
}

TEST_F(Live, AnEditAppliesInTheNextTickAndKeepsVariablesAndStates) {
    play_and_watch();
    click("Pause");
    const double count = *parse_number(value("l1", "n"));
    click("Graph/more");
    fill("Inspector/Formula", "n + 100");
    press("F10");
    EXPECT_EQ(*parse_number(value("l1", "n")), count + 100);
}

TEST_F(Live, TheCurrentStateOfTheChosenInstanceIsHighlighted) {
    play_and_watch();
    double_click("Graph/run");
    press("KeyF");
    EXPECT_TRUE(shows("left/current") && shows("right/current"));
    choose("Watch", "Tabs/two");
    EXPECT_TRUE(shows("right/current") && !shows("left/current"));
}

TEST_F(Live, AWaitOutlastsAnEditAndThePanelsFollowTheGameIntoAnotherScene) {
    click("Play");
    press("Space");
    click("Tabs/Behavior");
    click("Pause");
    session().edit("Change", [](Transaction& transaction) {
        transaction.insert("a.behavior.json", Section::variables, Json::object({{"id", "first"}, {"kind", "text"}}),
                           "n");
        return Status();
    });
    click("Resume");
    wait(1.2);
    click("Objects/far");
    fill("Inspector/Width", "9");
    EXPECT_EQ(value("far", "width"), "9");
    click("Stop");
    EXPECT_TRUE(shows("Objects/one"));
}

TEST(RuntimeErrors, OneShowsOnItsNodeUntilTheGraphIsEdited) {
    GraphTabRig rig(
        {{"a.behavior.json",
          behavior_file(
              R"({"id": "go", "type": "on_start", "next": {"then": "make"}}, {"id": "make", "type": "spawn"})")}});
    EXPECT_FALSE(rig.shows("make/problem"));
    rig.click("Play");
    rig.wait(0.1);
    rig.click("Console/no asset is picked");
    EXPECT_TRUE(rig.shows("make/problem"));
    rig.click("Stop");
    EXPECT_TRUE(rig.shows("make/problem"));
    rig.fill("Inputs/X", "1");
    EXPECT_FALSE(rig.shows("make/problem"));
}

TEST_F(Live, TheSmallViewTakesTheKeysFromAClickOnItUntilOneElsewhere) {
    play_and_watch();
    press("Space");
    EXPECT_FALSE(shows("wait/running"));
    click("Graph/more");
    click("Small game view");
    press("Backspace");
    press("Space");
    EXPECT_TRUE(shows("wait/running") && shows("Graph/more"));
    click("Graph/more");
    press("Backspace");
    EXPECT_FALSE(shows("Graph/more"));
}

} // namespace
} // namespace pinwheel
