#include "editor/editor_rig.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace pinwheel {
namespace {

using testing::HasSubstr;

const Files scene_files = {
    {"main.scene.json", scene_with(R"(
        {"id": "a", "type": "sprite", "pos": [-100, 0]},
        {"id": "top", "type": "sprite", "pos": [100, 0, 1]},
        {"id": "under", "type": "sprite", "pos": [110, 0]},
        {"id": "c", "asset": "coin.container.json", "pos": [0, 100]})")},
    {"coin.container.json", R"({"type": "container", "objects": [{"id": "face", "type": "sprite"}]})"},
    {"walk.behavior.json", R"({"type": "behavior", "variables": [{"id": "speed", "kind": "number", "value": 5}]})"},
    {"hero.png", png_of({24, 40})},
};

class Scene : public testing::Test, public EditorRig {
protected:
    Scene() : EditorRig(scene_files) {}
};

TEST(ScenePicking, AClickHitsWhatIsDrawnThereAtEveryDisplayScale) {
    for (const double scale : {1.0, 1.5, 2.0}) {
        EditorRig rig(scene_files, scale);
        // The first quad that is no grid line is the sprite `a`.
        const auto quads = rig.desktop.last_list.quads();
        const Quad& drawn = *std::ranges::find(quads, Color(), &Quad::color);
        const Vec2 corner = rig.rect("Scene view").min + Vec2{drawn.corners[0], drawn.corners[1]};
        rig.click(corner - Vec2{2, 2});
        EXPECT_EQ(rig.selected(), "") << scale;
        rig.click(corner + Vec2{2, 2});
        EXPECT_EQ(rig.selected(), "a") << scale;
    }
}

TEST_F(Scene, TheHigherOfTwoObjectsIsPicked) {
    click(at(105, 0));
    EXPECT_EQ(selected(), "top");
}

TEST_F(Scene, ShiftAndCtrlAddToTheSelectionAndTakeFromIt) {
    click(at(-100, 0));
    hold({.shift = true});
    click(at(100, 0));
    EXPECT_EQ(selected(), "a top");
    hold({.control = true});
    click(at(-100, 0));
    EXPECT_EQ(selected(), "top");
}

TEST_F(Scene, ARubberBandSelectsAndOneDragMovesThemAllInOneStep) {
    view().zoom = 1;
    drag(at(50, -50), at(150, 50));
    EXPECT_EQ(selected(), "top under");
    drag(at(100, 0), at(100, -60));
    EXPECT_EQ(value("top", "pos"), "[100, -60, 1]");
    EXPECT_EQ(value("under", "pos"), "[110, -60]");
    press("KeyZ", {.control = true});
    EXPECT_EQ(value("under", "pos"), "[110, 0]");
    EXPECT_FALSE(session().history().can_undo());
}

TEST_F(Scene, ADragBetweenTwoFramesMovesSelectsPansAndDrops) {
    view().zoom = 1;
    flick(at(-100, 0), at(-160, 20));
    EXPECT_EQ(value("a", "pos"), "[-160, 20]");
    flick(at(50, -50), at(150, 50));
    EXPECT_EQ(selected(), "top under");
    const Vec2 origin = at(0, 0);
    flick(origin, origin + Vec2{30, 0}, PointerButton::middle);
    EXPECT_EQ(at(0, 0).x, origin.x + 30);
    flick(center("Assets/hero.png"), at(-40, -80));
    EXPECT_EQ(selected(), "hero");
    flick(center("Objects/hero"), center("Objects/a"));
    EXPECT_EQ(parent_of("hero"), "a");
}

TEST_F(Scene, EscapeTakesADragBack) {
    move_to(at(-100, 0));
    set_button(true);
    move_to(at(-200, 0));
    EXPECT_TRUE(rect("Scene view/a").contains(at(-200, 0)));
    press("Escape");
    set_button(false);
    EXPECT_EQ(value("a", "pos"), "[-100, 0]");
    EXPECT_FALSE(session().history().can_undo());
}

TEST_F(Scene, TheWheelZoomsAboutThePointerAndFitBringsEverythingBack) {
    const Rect fitted = rect("Camera frame");
    const Vec2 pointer = at(100, 50);
    send(WheelEvent{pointer, {0, 4}});
    EXPECT_GT(view().zoom, 1.5);
    EXPECT_NEAR(at(100, 50).x, pointer.x, 2);
    drag(pointer, pointer + Vec2{30, 0}, PointerButton::middle);
    EXPECT_NEAR(at(100, 50).x, pointer.x + 30, 2);
    press("KeyF");
    EXPECT_EQ(rect("Camera frame"), fitted);
}

TEST_F(Scene, ADraggedPictureBecomesASpriteOfItsSize) {
    view().zoom = 1;
    drag(center("Assets/hero.png"), at(-40, -80));
    EXPECT_EQ(selected(), "hero");
    EXPECT_EQ(value("hero", "texture"), R"("hero.png")");
    EXPECT_EQ(value("hero", "width") + " x " + value("hero", "height"), "24 x 40");
    EXPECT_NEAR(session().stage().find("hero")->position().y, -80, 1);
}

TEST_F(Scene, ABehaviourDroppedOnAnObjectBecomesItsChildAndShowsItsVariables) {
    drag(center("Assets/walk.behavior.json"), at(-95, 5));
    EXPECT_EQ(parent_of("walk"), "a");
    EXPECT_TRUE(shows("Objects/walk"));
    fill("Inspector/Speed", "9");
    EXPECT_EQ(value("walk", "speed"), "9");
    click("Inspector/Speed/Reset");
    EXPECT_EQ(value("walk", "speed"), "5");
    EXPECT_FALSE(shows("Inspector/Speed/Reset"));
}

TEST_F(Scene, AContainersContentIsChangedForOneCopyAndCannotBeRemoved) {
    click(at(0, 100));
    EXPECT_EQ(selected(), "c");
    double_click("Scene view/c");
    EXPECT_EQ(selected(), "c/face");
    fill("Inspector/Width", "50");
    press("Delete");
    wait(1);
    EXPECT_THAT(project.read("main.scene.json"), HasSubstr(R"("edits": {"face": {"props": {"width": 50}}})"));
    EXPECT_EQ(project.read("coin.container.json"), scene_files.at("coin.container.json"));
    EXPECT_THAT(console_text(), HasSubstr("cannot be removed"));
}

TEST_F(Scene, AContainerIsEditedInTheSameViewButNotPutInsideItself) {
    double_click("Assets/coin.container.json");
    drag(center("Assets/coin.container.json"), at(40, 40));
    EXPECT_THAT(console_text(), HasSubstr("inside itself"));
    click("Objects/face");
    fill("Inspector/Height", "8");
    click("Tabs/Scene");
    EXPECT_EQ(value("c/face", "height"), "8");
}

TEST_F(Scene, ARowDraggedOntoAnotherKeepsItsPlaceInTheWorld) {
    drag("Objects/under", "Objects/a");
    EXPECT_EQ(parent_of("under"), "a");
    EXPECT_EQ(value("under", "pos"), "[210, 0]");
    click("Objects/a/Fold");
    EXPECT_FALSE(shows("Objects/under"));
    click("Objects/a/Fold");
    drag("Objects/a", "Objects/under");
    EXPECT_THAT(console_text(), HasSubstr("cannot go inside itself"));
    drag("Objects/under", "Objects/Top level");
    EXPECT_EQ(value("under", "pos"), "[110, 0]");
}

TEST_F(Scene, AnAssetDraggedOntoARowIsPlacedAsItsChild) {
    drag("Assets/hero.png", "Objects/top");
    EXPECT_EQ(parent_of("hero"), "top");
}

TEST_F(Scene, AColliderCoversItsBodyAndGoesWithIt) {
    choose("Add object", "Sprite");
    fill("Inspector/Width", "80");
    click(scrolled_to("Add collider"));
    EXPECT_EQ(parent_of("collider"), "sprite");
    EXPECT_EQ(value("collider", "width"), "80");
    click("Objects/sprite", PointerButton::right);
    click("Remove");
    EXPECT_EQ(value("collider", "width"), "gone");
    EXPECT_EQ(selected(), "");
}

TEST_F(Scene, ANewBehaviourIsMadeGivenAndOpenedInOneStep) {
    click("Objects/a");
    choose(scrolled_to("Add behavior"), "New behavior");
    EXPECT_EQ(parent_of("a-behavior"), "a");
    EXPECT_EQ(session().tab(), Tab::behavior);
    EXPECT_EQ(session().opened(TypeId::behavior)->path, "a-behavior.behavior.json");
    click("Undo");
    EXPECT_EQ(session().project().find("a-behavior.behavior.json"), nullptr);
}

TEST_F(Scene, NamesTagsAndParentsAreSetInTheInspectorWhateverTheySay) {
    click("Objects/a");
    fill("Inspector/Name", "100%s ##big");
    fill("Inspector/Tags", " player, ,solid");
    choose("Inspector/Parent", "Inspector/top");
    EXPECT_TRUE(shows("Objects/100%s ##big"));
    EXPECT_EQ(json_line((*session().stage().find("a")->record)["tags"]), R"(["player", "solid"])");
    EXPECT_EQ(parent_of("a"), "top");
}

TEST_F(Scene, KeysTypedIntoAFieldAreNoShortcuts) {
    click("Objects/a");
    click("Inspector/Name");
    press("Backspace");
    type("b");
    click("Objects/top");
    EXPECT_EQ(value("a", "name"), R"("b")");
    EXPECT_EQ(value("top", "name"), R"("top")");
}

TEST_F(Scene, UndoFollowsTheLetterAndNotThePlaceOfTheKey) {
    click("Objects/a");
    press("Delete");
    const auto press_with_control = [&](std::string_view place, char32_t letter) {
        send(KeyEvent{*find_key(place), true, letter, {.control = true}});
        send(KeyEvent{*find_key(place), false, letter});
    };
    press_with_control("KeyZ", 'w');
    EXPECT_EQ(value("a", "pos"), "gone");
    press_with_control("KeyW", 'z');
    EXPECT_EQ(value("a", "pos"), "[-100, 0]");
}

TEST_F(Scene, AShortcutCountsEvenIfCtrlIsUpAgainBeforeTheNextFrame) {
    send(KeyEvent{*find_key("ControlLeft"), true, 0, {.control = true}});
    editor().handle(KeyEvent{*find_key("KeyA"), true, 'a', {.control = true}});
    send(KeyEvent{*find_key("ControlLeft"), false});
    EXPECT_EQ(selected(), "camera a top under c");
}

TEST(ObjectList, OnlyRowsInSightAreDrawnAndTheSelectionIsScrolledTo) {
    std::string objects;
    for (int i = 0; i < 2000; ++i) {
        objects += R"({"id": "o)" + std::to_string(i) + R"(", "type": "collider"},)";
    }
    EditorRig rig({{"main.scene.json", scene_with(objects)}});
    EXPECT_FALSE(rig.shows("Objects/o1999"));
    rig.click(rig.at(0, 0));
    EXPECT_TRUE(rig.shows("Objects/o1999"));
    const auto is_row = [](const NamedWidget& widget) { return widget.path.starts_with("Objects/o"); };
    EXPECT_LT(std::ranges::count_if(rig.editor().gui().record().widgets, is_row), 15);
}

} // namespace
} // namespace pinwheel
