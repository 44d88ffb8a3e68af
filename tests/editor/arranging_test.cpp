#include "editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

class Arranging : public testing::Test, public EditorRig {
protected:
    Arranging()
        : EditorRig({{"main.scene.json", scene_with(R"({"id": "a", "type": "sprite", "pos": [-100, 0],
                                                        "props": {"width": 40, "height": 60}},
                  {"id": "b", "type": "sprite", "pos": [100, 0], "tags": ["enemy"]},
                  {"id": "c", "type": "sprite", "pos": [0, 100]},
                  {"id": "kid", "parent": "c", "type": "sprite", "pos": [50, 0]},
                  {"id": "eye", "parent": "kid", "type": "text", "pos": [60, 0]})")},
                     {"other.scene.json", scene_with("")}}) {
        view().zoom = 1;
        view().center = {};
        move_to({});
    }

    void pull(std::string_view label, Vec2 by) { drag(center(label), center(label) + by); }

    /// Drops a row this far down another.
    void drop_row(std::string_view row, std::string_view target, double down) {
        drag(center(row), {center(target).x, rect(target).min.y + rect(target).size().y * down});
    }

    std::string order() {
        std::string ids;
        for (const Placed& object : outline_of(session().project(), *session().stage().holder()).objects) {
            ids += std::string(object.depth, '>') + object.id + ' ';
        }
        return ids;
    }
};

TEST_F(Arranging, AHandleResizesAndLeavesTheOppositeSideWhereItIs) {
    click("Objects/a");
    pull("Handle/Right", {20, 7});
    EXPECT_EQ(value("a", "width") + " " + value("a", "height") + " " + value("a", "pos"), "60 60 [-90, 0]");
    hold({.alt = true});
    pull("Handle/Top", {0, -10});
    hold({});
    EXPECT_EQ(value("a", "height") + " " + value("a", "pos"), "80 [-90, 0]");
    expect_steps(2);
}

TEST_F(Arranging, ShiftKeepsTheProportions) {
    click("Objects/a");
    hold({.shift = true});
    pull("Handle/Bottom right", {40, 60});
    EXPECT_EQ(value("a", "width") + " " + value("a", "height"), "80 120");
}

TEST_F(Arranging, TheStalkTurnsOneObjectOnItsSpotAndSeveralAboutTheirMiddle) {
    click("Objects/b");
    drag(center("Handle/Rotate"), at(200, 0));
    EXPECT_EQ(value("b", "rot") + " " + value("b", "pos"), "90 [100, 0]");
    undo();

    drag(at(-200, -50), at(200, 30));
    ASSERT_EQ(selected(), "a b");
    drag(center("Handle/Rotate"), at(-2, 120));
    EXPECT_EQ(value("b", "pos"), "[-104, 0]");
    EXPECT_EQ(value("a", "pos"), "[96, 0]");
    expect_steps(1);
}

TEST_F(Arranging, SnappingPutsADragAndTheArrowsOnTheGrid) {
    click("Snap to grid");
    choose("Grid size", "10 px");
    drag(at(100, 0), at(123, -18));
    EXPECT_EQ(value("b", "pos"), "[120, -20]");
    press("ArrowLeft");
    EXPECT_EQ(value("b", "pos"), "[110, -20]");
}

TEST_F(Arranging, ShiftAndADragOnNothingPans) {
    const Vec2 before = at(0, 0);
    hold({.shift = true});
    drag(at(0, -100), at(40, -100));
    EXPECT_EQ(at(0, 0), (before + Vec2{40, 0}));
    expect_steps(0);
}

TEST_F(Arranging, ASymbolIsPickedThroughAnySpriteAndWhatIsSwitchedOffIsNotDragged) {
    click("Objects/b");
    fill("Inspector/Width", "2000");
    fill("Inspector/Height", "2000");
    click("Scene view/camera");
    EXPECT_EQ(selected(), "camera");
    click("Objects/b");
    click("Inspector/Enabled");
    drag(at(100, -100), at(150, -120));
    EXPECT_EQ(value("b", "pos"), "[100, 0]");
}

TEST_F(Arranging, TheGapsBetweenRowsOrderAndReparentWithoutMovingAnything) {
    drop_row("Objects/c", "Objects/a", 0.1);
    EXPECT_EQ(order(), "camera c >kid >>eye a b ");
    click("Objects/c/Fold");
    drop_row("Objects/b", "Objects/kid", 0.1);
    EXPECT_EQ(order(), "camera c >b >kid >>eye a ");
    EXPECT_EQ(value("b", "pos"), "[100, -100]");
    // That is where it is already.
    drop_row("Objects/b", "Objects/kid", 0.1);
    choose_at("Objects/b", "Unparent");
    EXPECT_EQ(value("b", "pos"), "[100, 0]");
    expect_steps(3);
}

TEST_F(Arranging, ASceneOpensFoldedAndASelectionUnfoldsItsWay) {
    EXPECT_FALSE(shows("Objects/kid"));
    click(at(110, 100));
    EXPECT_TRUE(shows("Objects/eye"));
    choose_at("Objects/a", "Collapse all");
    EXPECT_FALSE(shows("Objects/kid"));
    choose_at("Objects/a", "Expand all");
    EXPECT_TRUE(shows("Objects/eye"));
}

TEST_F(Arranging, TheArrowKeysWalkAndFoldTheRows) {
    click("Objects/b");
    for (const char* key : {"ArrowDown", "ArrowRight", "ArrowDown"}) {
        press(key);
    }
    EXPECT_EQ(selected(), "kid");
    press("ArrowLeft");
    press("ArrowLeft");
    EXPECT_EQ(selected(), "c");
    EXPECT_FALSE(shows("Objects/kid"));
}

TEST_F(Arranging, TheSearchFindsNamesTypesAndTagsAtAnyDepth) {
    fill("Objects/Search", "text");
    EXPECT_TRUE(shows("Objects/eye") && !shows("Objects/a"));
    fill("Objects/Search", "ENEMY");
    EXPECT_TRUE(shows("Objects/b") && !shows("Objects/eye"));
    click("Objects/Search/Clear");
    EXPECT_TRUE(shows("Objects/a"));
}

TEST_F(Arranging, ADuplicateHasItsOwnChildrenAndStandsAside) {
    click("Objects/c");
    press("KeyD", {.control = true});
    EXPECT_EQ(order(), "camera a b c >kid >>eye c2 >kid2 >>eye2 ");
    EXPECT_EQ(selected() + value("c2", "pos") + value("kid2", "pos"), "c2[16, 116][50, 0]");
    expect_steps(1);
}

TEST_F(Arranging, WhatIsCutIsPastedIntoAnotherSceneWhereItWasInTheWorld) {
    click(at(50, 100));
    press("KeyX", {.control = true});
    EXPECT_EQ(order(), "camera a b c ");
    choose("Scene picker", "Toolbar/other");
    press("KeyV", {.control = true});
    EXPECT_EQ(order(), "camera kid >eye ");
    EXPECT_EQ(value("kid", "pos"), "[50, 100]");
    expect_steps(2);
}

TEST(Pasting, IntoAnotherProjectBringsTheAssetsAndOverwritesNone) {
    std::string clip;
    {
        EditorRig from(
            {{"hero.png", png_of({8, 8})},
             {"coin.container.json", holding(R"({"id": "face", "type": "sprite", "props": {"texture": "hero.png"}})")},
             {"main.scene.json", scene_with(R"({"id": "c", "asset": "coin.container.json"})")}});
        from.click("Objects/c");
        from.press("KeyC", {.control = true});
        clip = ImGui::GetClipboardText();
    }
    EditorRig to({{"hero.png", png_of({4, 4})}});
    ImGui::SetClipboardText(clip.c_str());
    to.press("KeyV", {.control = true});
    to.press("KeyV", {.control = true});
    to.wait(1);
    EXPECT_EQ(to.value("c2/face", "texture"), R"("hero-2.png")");
    EXPECT_EQ(to.project.read("hero.png"), png_of({4, 4}));
    EXPECT_EQ(to.project.read("hero-2.png"), png_of({8, 8}));
    EXPECT_EQ(to.project.files().size(), 5U);
    to.expect_steps(2);
}

TEST_F(Arranging, AContainerIsMadeOfTheSelectionAndNothingMoves) {
    drag(at(-200, -50), at(200, 30));
    press("KeyG", {.control = true});
    const std::string instance = selected();
    EXPECT_EQ(value(instance, "pos") + value(instance + "/b", "pos"), "[0, 0][100, 0]");
    EXPECT_THAT(document("a.container.json"), HasSubstr("enemy"));
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("enemy")));
    expect_steps(1);
}

TEST_F(Arranging, UnpackingKeepsIdsEditsAndTheSelection) {
    drag(at(-200, -50), at(200, 30));
    press("KeyG", {.control = true});
    double_click(at(100, 0));
    fill("Inspector/Width", "77");
    press("KeyG", {.shift = true, .control = true});
    EXPECT_EQ(selected() + " " + value("b", "width"), "b 77");
    press("Delete");
    EXPECT_EQ(value("b", "width"), "gone");
    expect_steps(4);
}

TEST_F(Arranging, TheContainerTabEditsTheTemplateAndRefusesACycleWhileItHovers) {
    click("Objects/b");
    press("KeyG", {.control = true});
    const std::string inner = selected();
    press("KeyG", {.control = true});
    double_click("Assets/b.container.json");
    EXPECT_TRUE(shows("Scene view/Origin") && shows("1 object"));

    move_to(center("Assets/b2.container.json"));
    set_button(true);
    move_to(at(10, 10));
    move_to(at(20, 20));
    EXPECT_TRUE(shows("Scene view/Refused"));
    set_button(false);
    EXPECT_THAT(console_text(), HasSubstr("inside itself"));

    choose("Add object", "Objects/Text");
    choose("Open container", "Tabs/b2");
    EXPECT_EQ(order(), inner + " >" + inner + "/b >" + inner + "/text ");
    expect_steps(3);
}

} // namespace
} // namespace pinwheel
