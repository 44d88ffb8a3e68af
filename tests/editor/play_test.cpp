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

TEST_F(Play, EditingIsLockedWithAHint) {
    click("Tabs/Scene");
    drag(at(0, 0), at(50, 50));
    press("Delete");
    EXPECT_EQ(selected(), "hero");
    EXPECT_TRUE(shows("Inspector/Stop the game to edit."));
    EXPECT_EQ(value("hero", "pos"), "[0, 0]");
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
