#include "editor/editor_rig.h"
#include "editor/ui/layout.h"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

const Files shell_files = {{"cave.scene.json", scene_with(R"({"id": "bat", "type": "sprite"})")},
                           {"coin.container.json", R"({"type": "container"})"}};

class Shell : public testing::Test, public EditorRig {
protected:
    Shell() : EditorRig(shell_files) {}

    void reopen() {
        restart();
        click("Recent/Demo");
    }
    void run_command(std::string_view search) {
        press("KeyK", {.control = true});
        type(search);
        press("Enter");
    }
};

TEST_F(Shell, EveryTabHasAButtonAndAShortcut) {
    for (std::size_t i = tab_titles.size(); i-- > 0;) {
        click("Tabs/" + std::string(tab_titles[i]));
        EXPECT_EQ(session().tab(), static_cast<Tab>(i));
        session().show(Tab::game);
        press("Digit" + std::to_string(i + 1), {.control = true});
        EXPECT_EQ(session().tab(), static_cast<Tab>(i));
        press("Digit2", {.control = true});
    }
}

TEST_F(Shell, EveryTabKeepsItsNameWhereRoomIsShort) {
    drag(center("Left divider"), center("Left divider") + Vec2{500, 0});
    click("Tabs/Animation");
    EXPECT_GT(rect("Tabs/Container").size().x, 60);
    EXPECT_LT(rect("Tabs/Script").max.x, rect("Right divider").min.x - 8);
}

TEST_F(Shell, TheLookTheLayoutAndThePlaceAreThereTheNextDay) {
    const ImU32 dark_text = theme::text;
    choose("Toolbar/Project", "Light theme");
    press("Minus", {.control = true});
    drag(center("Left divider"), center("Left divider") + Vec2{45, 0});
    choose("Scene picker", "cave");
    click("Tabs/Game");
    const Vec2 divider = center("Left divider");

    reopen();
    EXPECT_NE(theme::text, dark_text);
    EXPECT_EQ(editor().gui().scale(), 0.9F);
    EXPECT_EQ(center("Left divider"), divider);
    EXPECT_EQ(session().tab(), Tab::game);
    EXPECT_TRUE(shows("Objects/bat"));
}

TEST_F(Shell, DamagedPreferencesAreHarmless) {
    const Vec2 divider = center("Left divider");
    for (const char* text : {"{<<<", "", R"({"scale": 1e9, "theme": 4, "panels": {"left": -3}, "projects": [1]})"}) {
        home.write("preferences.json", text);
        reopen();
        EXPECT_EQ(center("Left divider"), divider) << text;
    }
}

TEST_F(Shell, TheInterfaceGrowsOnlyAsFarAsTheWindowHasRoom) {
    for (int i = 0; i < 4; ++i) {
        press("Equal", {.control = true});
    }
    EXPECT_EQ(editor().gui().scale(), 1.1F);
    EXPECT_TRUE(shows("Notice/A larger interface needs a larger window."));
    press("Digit0", {.control = true});
    EXPECT_EQ(editor().gui().scale(), 1);
}

TEST_F(Shell, ThePaletteRunsCommandsAndOpensAssets) {
    run_command("coin");
    EXPECT_EQ(session().tab(), Tab::container);
    press("KeyP", {.shift = true, .control = true});
    type("theme");
    EXPECT_FALSE(shows("Palette/Play"));
    press("ArrowDown");
    press("ArrowUp");
    press("Enter");
    EXPECT_EQ(editor().workspace()->bench().appearance.look, Look::light);
    run_command("import");
    EXPECT_TRUE(shows("Dialog/Path"));
}

TEST_F(Shell, TheScenePickerIsSearchedAndListsOnlyScenes) {
    click("Scene picker");
    EXPECT_TRUE(shows("Toolbar/main"));
    EXPECT_FALSE(shows("Toolbar/coin"));
    type("av");
    press("Enter");
    EXPECT_TRUE(shows("Objects/bat"));
}

TEST_F(Shell, TheProjectIsRenamedByTypingInOneStep) {
    choose("Toolbar/Project", "Rename project");
    type("Moon");
    press("Enter");
    EXPECT_EQ(editor().title(), "Moon - Pinwheel");
    click("Undo");
    EXPECT_EQ(editor().title(), "Demo - Pinwheel");
}

TEST_F(Shell, TheMenuMakesAProjectAndSwitchesBackAfterSaving) {
    choose("Toolbar/Project", "New project…");
    click("Create project");
    fill("Project name", "Second");
    choose("Toolbar/Project", "Toolbar/Demo");
    EXPECT_EQ(editor().title(), "Demo - Pinwheel");
    EXPECT_THAT(home.read("Documents/Pinwheel/My game/project.json"), HasSubstr("Second"));
}

TEST_F(Shell, ADeletedProjectIsInTheTrashBesideItsNamesake) {
    const std::string name(file_name(project.path()));
    home.write("Trash/files/" + name, "older");
    choose("Toolbar/Project", "Delete this project…");
    press("Enter");
    click("Dialog/Move to trash");
    EXPECT_FALSE(is_folder(project.path()));
    EXPECT_TRUE(shows("No projects yet"));
    EXPECT_EQ(home.read("Trash/files/" + name), "older");
    EXPECT_THAT(home.read("Trash/files/" + name + ".2/cave.scene.json"), HasSubstr("bat"));
    EXPECT_THAT(home.read("Trash/info/" + name + ".2.trashinfo"), HasSubstr("Path=" + project.path() + "\n"));
}

TEST_F(Shell, AProjectThatTheTrashCannotTakeStaysOpen) {
    home.write("Trash", "a file");
    choose("Toolbar/Project", "Delete this project…");
    click("Dialog/Move to trash");
    EXPECT_THAT(console_text(), HasSubstr("could not be moved to the trash"));
    EXPECT_THAT(project.read("cave.scene.json"), HasSubstr("bat"));
}

TEST_F(Shell, TheFrameRateShowsWhilePlayingAndLetsTheEditorRest) {
    click("Toolbar/Play");
    wait(1.2);
    EXPECT_TRUE(shows("Toolbar/60 fps"));
    click("Toolbar/Stop");
    wait(1);
    EXPECT_TRUE(shows("Toolbar/Idle"));
    EXPECT_FALSE(editor().wants_frame());
}

TEST_F(Shell, TheConsoleFollowsItsTailOnlyForAReaderWhoIsThere) {
    const auto log = [&](int first, int last) {
        for (int i = first; i <= last; ++i) {
            session().console().log("line " + std::to_string(i));
        }
        move_to(center("Console divider") + Vec2{0, 80});
    };
    log(1, 40);
    EXPECT_TRUE(shows("Console/line 40"));
    EXPECT_THAT(session().console().lines().back().time, testing::MatchesRegex("[0-2][0-9]:[0-5][0-9]:[0-6][0-9]"));
    send(WheelEvent{center("Console/line 40"), {0, 100}});
    log(41, 50);
    EXPECT_TRUE(shows("Console/line 1"));
    log(51, 600);
    EXPECT_EQ(session().console().lines().front().content.message, "line 101");
}

TEST_F(Shell, TheConsoleShutsDownToItsHeader) {
    session().console().log("hello");
    drag(center("Console divider"), center("Console divider") + Vec2{0, 130});
    EXPECT_TRUE(shows("Console/Clear"));
    EXPECT_FALSE(shows("Console/hello"));
    drag(center("Console divider"), center("Console divider") - Vec2{0, 100});
    EXPECT_TRUE(shows("Console/hello"));
}

TEST(Overflow, ACutCaptionAndATextPastTheEdgeFailATestButALongNameDoesNot) {
    const auto cut = [](Session& /*session*/) { button("Far too long", {}, ButtonStyle::normal, 40); };
    const auto past_edge = [](Session& /*session*/) {
        const Region narrow("narrow", {{0, 0}, {50, 50}});
        button("Far too long");
    };
    EXPECT_NONFATAL_FAILURE(PanelRig(Files(), cut), "Far too long is cut short");
    EXPECT_NONFATAL_FAILURE(PanelRig(Files(), past_edge), "Far too long runs past its window's edge");
    const PanelRig named({}, [&](Session& session) {
        const UserWords name;
        cut(session);
    });
}

} // namespace
} // namespace pinwheel
