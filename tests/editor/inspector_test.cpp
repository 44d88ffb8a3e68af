#include "editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

/// `purse` holds a `coin`, which holds a `face` that is based on `gold`. Each level gives it another width.
class Inspector : public testing::Test, public EditorRig {
protected:
    Inspector()
        : EditorRig({
              {"gold.sprite.json", R"({"props": {"width": 10}})"},
              {"plain.sprite.json", "{}"},
              {"coin.container.json",
               holding(R"({"id": "face", "asset": "gold.sprite.json", "props": {"width": 20}})")},
              {"purse.container.json",
               holding(
                   R"({"id": "coin", "asset": "coin.container.json", "edits": {"face": {"props": {"width": 30}}}})")},
              {"main.scene.json", scene_with(R"({"id": "a", "asset": "gold.sprite.json", "pos": [-100, 5]},
                  {"id": "b", "asset": "gold.sprite.json", "pos": [100, 9]}, {"id": "t", "type": "text", "pos": [0, -80]},
                  {"id": "p", "asset": "purse.container.json"}, {"id": "q", "asset": "purse.container.json", "pos": [0, 80]})")},
          }) {}

    void select_face() { double_click(at(0, 0)); }
};

TEST_F(Inspector, ResetAndApplyAppearOnlyWhileAValueDeviates) {
    click("Objects/a");
    EXPECT_FALSE(shows("Width/Reset") || shows("Width/Apply") || shows("Objects/a/Changed"));
    fill("Inspector/Width", "50");
    EXPECT_TRUE(shows("Width/Reset") && shows("Width/Apply") && shows("Objects/a/Changed"));
    fill("Inspector/Width", "10");
    EXPECT_FALSE(shows("Width/Reset") || shows("Objects/a/Changed"));
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("width")));
}

TEST_F(Inspector, ApplyingToTheAssetReachesItsOtherObjects) {
    click("Objects/a");
    fill("Inspector/Width", "50");
    click("Width/Apply");
    EXPECT_EQ(value("b", "width"), "50");
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("width")));
    expect_steps(2);
}

TEST_F(Inspector, AnAssetIsGoldWhileAPropertyIsNotAtItsDefault) {
    EXPECT_TRUE(shows("gold.sprite.json/Changed"));
    EXPECT_FALSE(shows("plain.sprite.json/Changed"));
    click("Assets/gold.sprite.json");
    click("Width/Reset");
    EXPECT_FALSE(shows("gold.sprite.json/Changed"));
    EXPECT_EQ(value("a", "width"), "32");
}

TEST_F(Inspector, GoldShowsUpAFoldedHierarchy) {
    select_face();
    fill("Inspector/Height", "7");
    click("Objects/p/Fold");
    EXPECT_FALSE(shows("Objects/face"));
    EXPECT_TRUE(shows("Objects/p/Changed"));
    EXPECT_FALSE(shows("Objects/q/Changed"));
}

TEST_F(Inspector, AnEditVanishesAtTheValueThatTheContainersInBetweenLeave) {
    select_face();
    fill("Inspector/Width", "20");
    EXPECT_THAT(document("main.scene.json"), HasSubstr(R"("edits": {"coin/face": {"props": {"width": 20}}})"));
    fill("Inspector/Width", "30");
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("edits")));
}

TEST_F(Inspector, WithTwoBasesResetIsAMenu) {
    select_face();
    fill("Inspector/Width", "40");
    choose("Width/Reset", "Reset to container");
    EXPECT_EQ(value("p/coin/face", "width"), "30");
    click("Width/Reset");
    EXPECT_EQ(value("p/coin/face", "width"), "10");
    EXPECT_EQ(value("q/coin/face", "width"), "30");
}

TEST_F(Inspector, ApplyingToTheContainerReachesItsOtherInstancesAndToTheAssetDropsEveryOverride) {
    select_face();
    fill("Inspector/Width", "40");
    choose("Width/Apply", "Apply to container");
    EXPECT_EQ(value("q/coin/face", "width"), "40");
    EXPECT_EQ(value("a", "width"), "10");
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("edits")));
    click("Width/Apply");
    EXPECT_EQ(value("a", "width"), "40");
    EXPECT_THAT(document("purse.container.json") + document("coin.container.json"), Not(HasSubstr("width")));
    expect_steps(3);
}

TEST_F(Inspector, SeveralObjectsAreEditedAtOnceInWhatTheyShare) {
    click("Objects/a");
    hold({.control = true});
    click("Objects/b");
    hold({});
    EXPECT_TRUE(shows("Position/Mixed"));
    EXPECT_FALSE(shows("Width/Mixed"));
    fill("Position/X", "3");
    EXPECT_EQ(value("a", "pos") + value("b", "pos"), "[3, 5][3, 9]");

    hold({.control = true});
    click("Objects/t");
    hold({});
    EXPECT_FALSE(shows("Inspector/Width"));
    fill("Inspector/Color", "ff0000");
    EXPECT_EQ(value("a", "color") + value("t", "color"), R"("#ff0000""#ff0000")");
    expect_steps(2);
}

TEST_F(Inspector, TheEditorOffsetMovesAnObjectInTheSceneTabAlone) {
    click("Objects/a");
    fill("Editor offset/Y", "100");
    click(at(-100, 5));
    EXPECT_EQ(selected(), "");
    click(at(-100, 105));
    EXPECT_EQ(selected(), "a");
    click("Play");
    EXPECT_EQ(value("a", "pos"), "[-100, 5]");
    click("Stop");
    click("Editor offset/Reset");
    EXPECT_EQ(value("a", "editor_offset"), "[0, 0]");
}

TEST_F(Inspector, TheColourPickerIsOneStepHoweverFarItIsDragged) {
    click("Objects/a");
    click("Color/Swatch");
    const Rect picker = rect("Color/Picker");
    drag(picker.min + Vec2{20, 20}, picker.min + Vec2{140, 60});
    click(at(200, 150));
    EXPECT_NE(value("a", "color"), R"("#ffffff")");
    expect_steps(1);
}

} // namespace
} // namespace pinwheel
