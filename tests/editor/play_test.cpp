#include "editor/commands.h"
#include "editor/editor_rig.h"
#include "editor/scene/shown_world.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

Files game_with(std::string_view nodes) {
    return {{"main.scene.json", scene_with(R"({"id": "hero", "type": "sprite"},
                                              {"id": "logic", "parent": "hero", "asset": "logic.behavior.json"})")},
            {"dot.sprite.json", R"({"type": "sprite"})"},
            {"logic.behavior.json", R"({"type": "behavior", "nodes": [)" + std::string(nodes) + "]}"}};
}

class Play : public testing::Test, public EditorRig {
protected:
    Play()
        : EditorRig(game_with(R"({"id": "tick", "type": "on_update", "next": {"then": "move"}},
                                    {"id": "keys", "type": "axis_input"},
                                    {"id": "move", "type": "move", "in": {"dx": {"from": "keys.x"}}})")) {
        click("Play");
    }

    double hero_x() {
        const ShownWorld shown(session());
        return shown.world().get<Position>(shown.find("hero")).x;
    }
    bool hero_is_moving() {
        run_frames();
        const double before = hero_x();
        run_frames(10);
        return hero_x() != before;
    }
};

TEST_F(Play, KeysMoveACopyThatStopDiscards) {
    set_key("ArrowRight", true);
    EXPECT_TRUE(hero_is_moving());
    press("Escape");
    EXPECT_EQ(hero_x(), 0);
    EXPECT_EQ(session().tab(), Tab::scene);
    EXPECT_FALSE(session().has_unsaved_changes());
}

TEST_F(Play, KeysAreLetGoWithTheTabAndWithTheFocus) {
    set_key("ArrowRight", true);
    click("Tabs/Scene");
    EXPECT_FALSE(hero_is_moving());
    set_key("ArrowLeft", true);
    EXPECT_FALSE(hero_is_moving());
    click("Tabs/Game");
    set_key("KeyD", true);
    EXPECT_TRUE(hero_is_moving());
    send(FocusEvent{false});
    EXPECT_FALSE(hero_is_moving());
}

TEST_F(Play, APauseDropsInput) {
    press("Enter", {.control = true});
    EXPECT_TRUE(shows("Paused"));
    set_key("ArrowRight", true);
    click("Resume");
    EXPECT_TRUE(shows("Playing"));
    EXPECT_FALSE(hero_is_moving());
}

TEST_F(Play, EditsReachTheRunningGameHaveTheirOwnUndoAndAreDiscarded) {
    click("Tabs/Scene");
    view().zoom = 1;
    drag(at(0, 0), at(50, 0));
    EXPECT_EQ(hero_x(), 50);
    fill("Inspector/Width", "90");
    undo();
    EXPECT_EQ(value("hero", "width"), "32");
    wait(1);
    click("Stop");
    click("Offer/Discard");
    EXPECT_FALSE(shows("Offer/Discard"));
    EXPECT_EQ(hero_x(), 0);
    expect_steps(0);
}

TEST_F(Play, KeepingChangesTakesTheUsersAndNotTheGames) {
    set_key("ArrowRight", true);
    EXPECT_TRUE(hero_is_moving());
    set_key("ArrowRight", false);
    click("Objects/hero");
    fill("Inspector/Width", "90");
    wait(1);
    EXPECT_THAT(project.read("main.scene.json"), testing::Not(HasSubstr("90")));
    click("Stop");
    click("Offer/Keep these changes");
    EXPECT_EQ(value("hero", "width"), "90");
    EXPECT_EQ(value("hero", "pos"), "[0, 0]");
    expect_steps(1);
}

TEST_F(Play, WhatTheGameChangedIsGoldAndGoesBackToTheScenesValue) {
    set_key("ArrowRight", true);
    EXPECT_TRUE(hero_is_moving());
    set_key("ArrowRight", false);
    click("Objects/hero");
    const double reached = hero_x();
    click("Inspector/Position/Reset");
    EXPECT_EQ(hero_x(), 0);
    undo();
    EXPECT_EQ(hero_x(), reached);
}

TEST_F(Play, AGraphThatIsEditedRunsOnFromWhereItWas) {
    click("Objects/hero");
    click("Tabs/Behavior");
    click("Graph/move");
    fill("Inputs/Dy", "2");
    const auto hero_y = [&] { return to_vector(*parse_json(value("hero", "pos"), "")).y; };
    const double before = hero_y();
    run_frames(10);
    EXPECT_EQ(hero_y(), before + 20);
}

TEST_F(Play, QuittingWithChangesStopsAndOffersThemFirst) {
    click("Objects/hero");
    fill("Inspector/Width", "90");
    send(QuitEvent{});
    EXPECT_FALSE(editor().has_quit());
    click("Offer/Keep these changes");
    send(QuitEvent{});
    EXPECT_TRUE(editor().has_quit());
    EXPECT_THAT(project.read("main.scene.json"), HasSubstr("90"));
}

class RunInEditor : public testing::Test, public EditorRig {
protected:
    RunInEditor()
        : EditorRig(game_with(R"({"id": "go", "type": "on_start", "next": {"then": "step"}},
            {"id": "step", "type": "move", "in": {"dx": 7}, "next": {"then": "make"}},
            {"id": "make", "type": "spawn", "in": {"asset": "dot.sprite.json", "x": 5}})")) {
        click("Assets/logic.behavior.json");
        click("Inspector/Run in editor");
        wait(0.2);
    }
};

TEST_F(RunInEditor, ItAsksAndThenMakesEditsThatAreSavedAndUndone) {
    EXPECT_EQ(value("hero", "pos"), "[0, 0]");
    click("Offer/Allow");
    wait(1);
    EXPECT_THAT(project.read("main.scene.json"), HasSubstr(R"("pos": [7, 0])"));
    EXPECT_EQ(value("dot", "pos"), "[5, 0]");
    undo();
    wait(0.2);
    EXPECT_EQ(value("dot", "pos"), "gone");
    EXPECT_TRUE(shows("Offer/Run"));
    expect_steps(1);
}

TEST_F(RunInEditor, ItAsksOnlyOnceForAProject) {
    click("Offer/Allow");
    wait(1);
    restart();
    ASSERT_TRUE(editor().open(project.path()));
    wait(0.2);
    EXPECT_TRUE(shows("Offer/Hold"));
    EXPECT_EQ(value("hero", "pos"), "[14, 0]");
}

TEST(PlayedWorld, PanelsShowWhatTheGameSpawnsDestroysAndLogs) {
    EditorRig rig(game_with(R"({"id": "go", "type": "on_start", "next": {"then": "say"}},
        {"id": "say", "type": "log", "in": {"message": "50% ##done"}, "next": {"then": "make"}},
        {"id": "make", "type": "spawn", "in": {"asset": "dot.sprite.json"}, "next": {"then": "end"}},
        {"id": "end", "type": "destroy"})"));
    rig.click("Play");
    rig.click("Objects/dot");
    EXPECT_TRUE(rig.shows("Inspector/Width"));
    EXPECT_TRUE(rig.shows("Console/50% ##done"));
    EXPECT_FALSE(rig.shows("Objects/hero"));

    rig.fill("Inspector/Width", "5");
    rig.press("Delete");
    EXPECT_FALSE(rig.shows("Objects/dot"));
    rig.undo();
    rig.click("Objects/dot");
    EXPECT_EQ(rig.value(rig.selected(), "width"), "5");
    rig.click("Stop");
    EXPECT_TRUE(rig.shows("Objects/hero"));
    EXPECT_EQ(rig.selected(), "");
}

TEST(PlayedWorld, ARuntimeErrorPausesAndAClickOnItGoesToItsNode) {
    EditorRig rig(game_with(R"({"id": "go", "type": "on_start", "next": {"then": "again"}},
                               {"id": "again", "type": "repeat", "in": {"count": 1e15}, "next": {"body": "step"}},
                               {"id": "step", "type": "move"})"));
    ASSERT_EQ(rig.session().problems(), Problems());
    rig.click("Play");
    rig.run_frames();
    ASSERT_EQ(rig.session().play_state(), PlayState::paused);
    const Problem error = rig.session().console().lines().back().content;
    EXPECT_THAT(error.file, HasSubstr("logic.behavior.json"));
    rig.click("Console/" + error.message);
    EXPECT_EQ(rig.session().tab(), Tab::behavior);
    EXPECT_EQ(rig.selected(), error.node);
}

TEST_F(Play, NoTwoCommandsThatAreAvailableTogetherShareAShortcut) {
    for (const char* step : {"Pause", "Stop", "Objects/hero", "Assets/dot.sprite.json"}) {
        click(step);
        std::map<ImGuiKeyChord, std::string_view> taken;
        for (const Command& item : commands()) {
            for (const ImGuiKeyChord chord : item.shortcuts) {
                if (chord != 0 && item.available(session())) {
                    EXPECT_EQ(taken.emplace(chord, item.title).first->second, item.title);
                }
            }
        }
    }
}

} // namespace
} // namespace pinwheel
