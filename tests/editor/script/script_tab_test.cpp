#include "editor/editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

class Script : public testing::Test, public EditorRig {
protected:
    Script()
        : EditorRig(
              {{"main.scene.json",
                scene_with(R"({"id": "hero", "type": "sprite"}, {"id": "logic", "parent": "hero", "asset": "a.lua"})")},
               {"a.lua", "\xef\xbb\xbfvars = {speed = 1}\r\n-- Speed, speed\r\n"}}) {
        click("Objects/hero/Fold");
        double_click("Objects/logic");
        click("Code");
    }
};

TEST_F(Script, TypingIsSavedInTheFilesOwnFormAndABurstIsOneUndoStep) {
    type("x = 1");
    press("Enter");
    type("y = 2");
    wait(1.5);
    EXPECT_EQ(project.read("a.lua"), "\xef\xbb\xbfvars = {speed = 1}\r\n-- Speed, speed\r\nx = 1\r\ny = 2");
    press("Backspace");
    wait(1);
    expect_steps(2);
}

TEST_F(Script, KeysForTextLeaveTheSelectedObjectAlone) {
    press("KeyA", {.control = true});
    press("KeyX", {.control = true});
    press("Delete");
    press("KeyD", {.control = true});
    EXPECT_EQ(document("a.lua"), "\xef\xbb\xbf");
    press("KeyV", {.control = true});
    EXPECT_THAT(document("a.lua"), HasSubstr("vars = {speed = 1}"));
    EXPECT_EQ(selected(), "logic");
    EXPECT_EQ(session().opened(TypeId::scene)->records(Section::objects).size(), 3);
}

TEST_F(Script, AnErrorShowsOnItsLineAndTheConsoleLeadsThere) {
    type("x = = 1");
    wait(1);
    EXPECT_TRUE(shows("Problem on line 3"));
    click("Tabs/Scene");
    click("Console/unexpected symbol near '='");
    type("-- ");
    wait(1);
    EXPECT_THAT(document("a.lua"), HasSubstr("\n-- x = = 1"));
    EXPECT_FALSE(shows("Problem on line 3"));
}

TEST_F(Script, FindWalksThroughTheMatchesAndHandsBackTheKeyboard) {
    press("KeyF", {.control = true});
    type("speed");
    EXPECT_TRUE(shows("1 of 3"));
    press("Enter");
    EXPECT_TRUE(shows("2 of 3"));
    press("Escape");
    type("Pace");
    EXPECT_THAT(document("a.lua"), HasSubstr("-- Pace, speed"));
}

TEST_F(Script, ItsVariablesAreInTheInspectorAndAChangeOutsideShows) {
    fill("Inspector/Speed", "5");
    EXPECT_THAT(document("main.scene.json"), HasSubstr(R"("speed": 5)"));
    project.write("a.lua", "vars = {speed = 1, tint = color('#ff0000')}");
    wait(2);
    EXPECT_EQ(value("logic", "tint"), R"("#ff0000")");
    click("Code");
    type(" -- mine");
    EXPECT_EQ(document("a.lua"), "vars = {speed = 1, tint = color('#ff0000')} -- mine");
}

TEST_F(Script, ANewOneMovesItsOwnerAtOnce) {
    click("Objects/hero");
    choose(scrolled_to("Add behavior"), "New script");
    EXPECT_EQ(session().tab(), Tab::script);
    EXPECT_THAT(described(session().problems()), testing::IsEmpty());
    click("Play");
    set_key("ArrowRight", true);
    EXPECT_NE(value("hero", "pos"), "[0, 0]");
    EXPECT_THAT(console_text(), HasSubstr("Hello from\thero"));
}

} // namespace
} // namespace pinwheel
