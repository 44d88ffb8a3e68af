#include "editor/pictures/sheet_rig.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

class Textures : public SheetRig {
protected:
    Textures() { click("Tabs/Texture"); }
};

TEST_F(Textures, ThePickerIsSearchedAndTheHeaderCounts) {
    EXPECT_TRUE(shows("64 × 32 px · 3 frames"));
    click("Open texture");
    type("tr");
    EXPECT_FALSE(shows("Tabs/sheet"));
    press("Enter");
    EXPECT_TRUE(shows("30 × 20 px · 0 frames"));
}

TEST_F(Textures, TheWheelZoomsAboutThePointerAndFitUndoesZoomAndPan) {
    const Rect fitted = rect("Sheet/Picture");
    const Vec2 spot = texel(16, 16);
    send(WheelEvent{spot, {0, -2}});
    EXPECT_LT(rect("Sheet/Picture").size().x, fitted.size().x);
    EXPECT_NEAR(texel(16, 16).x, spot.x, 1);
    drag(spot, spot + Vec2{30, 0}, PointerButton::middle);
    hold({.shift = true});
    drag(spot, spot + Vec2{10, 0});
    hold({});
    EXPECT_NEAR(texel(16, 16).x, spot.x + 40, 1);
    click("Tabs/Fit");
    EXPECT_EQ(rect("Sheet/Picture"), fitted);
    expect_steps(0);
}

TEST_F(Textures, ADragCutsAFrameInsideThePictureAndAClickCutsNone) {
    click(texel(56, 24));
    drag(texel(65, 33), texel(50.2, 19.8));
    EXPECT_EQ(of_frame("1"), "[50, 20, 14, 12]");
    EXPECT_EQ(selected(), "1");
    EXPECT_TRUE(shows("Inspector/Name"));
    expect_steps(1);
}

TEST_F(Textures, AFrameIsMovedUpToTheEdgeAndEscapeTakesADragBack) {
    drag(texel(24, 8), texel(27, 33));
    EXPECT_EQ(of_frame("middle"), "[19, 16, 16, 16]");
    move_to(texel(8, 8));
    set_button(true);
    move_to(texel(12, 8));
    EXPECT_EQ(of_frame("left"), "[4, 0, 16, 16]");
    press("Escape");
    set_button(false);
    EXPECT_EQ(of_frame("left"), "[0, 0, 16, 16]");
    expect_steps(1);
}

TEST_F(Textures, EachOfTheEightHandlesMovesItsOwnEdges) {
    click("Frames/middle");
    for (const auto& [handle, expected] :
         {std::pair("Left", "[18, 0, 14, 16]"), std::pair("Right", "[16, 0, 18, 16]"),
          std::pair("Top", "[16, 3, 16, 13]"), std::pair("Bottom", "[16, 0, 16, 19]"),
          std::pair("Top left", "[18, 3, 14, 13]"), std::pair("Top right", "[16, 3, 18, 13]"),
          std::pair("Bottom left", "[18, 0, 14, 19]"), std::pair("Bottom right", "[16, 0, 18, 19]")}) {
        const Vec2 from = center("Handles/" + std::string(handle));
        drag(from, from + texel(2, 3) - texel(0, 0));
        EXPECT_EQ(of_frame("middle"), expected) << handle;
        expect_steps(1);
    }
    drag(center("Handles/Left"), texel(60, 8));
    EXPECT_EQ(of_frame("middle"), "[31, 0, 1, 16]");
}

TEST_F(Textures, SeveralFramesMoveAndGoTogetherAndWhatWearsThemIsLeftAlone) {
    click("Frames/right");
    hold({.control = true});
    click("Frames/left");
    hold({});
    drag(texel(40, 8), texel(30, 12));
    EXPECT_EQ(of_frame("left") + of_frame("right"), "[0, 4, 16, 16][32, 4, 16, 16]");
    press("Delete");
    EXPECT_EQ(frame_ids(), "middle");
    EXPECT_EQ(value("hero", "texture"), "\"sheet.png#left\"");
    expect_steps(2);
}

TEST_F(Textures, TheInspectorTakesExactNumbersThatStayInsideThePicture) {
    click("Frames/right");
    fill("Inspector/Y", "5");
    fill("Inspector/Width", "500");
    fill("Inspector/Border top", "99");
    EXPECT_EQ(of_frame("right"), "[32, 5, 32, 16]");
    EXPECT_EQ(of_frame("right", "border_top"), "15");
    expect_steps(3);
}

TEST_F(Textures, RenamingAFrameRewritesEveryReferenceInOneStep) {
    click("Frames/left");
    fill("Inspector/Name", "stand");
    EXPECT_EQ(frame_ids(), "stand middle right");
    EXPECT_EQ(selected(), "stand");
    for (const char* user : {"main.scene.json", "walk.animation.json", "looks.behavior.json"}) {
        EXPECT_THAT(document(user), AllOf(HasSubstr("sheet.png#stand"), Not(HasSubstr("#left")))) << user;
    }
    expect_steps(1);
}

TEST_F(Textures, ANameThatIsTakenOrMalformedIsRefused) {
    click("Frames/left");
    for (const char* name : {"right", "a#b", " "}) {
        fill("Inspector/Name", name);
    }
    EXPECT_THAT(console_text(), AllOf(HasSubstr("called \"right\" already"), HasSubstr("\"a#b\" cannot name")));
    expect_steps(0);
}

TEST_F(Textures, AHalfTypedNameGoesToItsOwnFrameWhenAnotherIsClicked) {
    click("Frames/left");
    click("Inspector/Name");
    type("stand");
    click("Frames/right");
    EXPECT_EQ(frame_ids(), "stand middle right");
    EXPECT_EQ(selected(), "right");
}

TEST_F(Textures, SliceForetellsAndPreviewsAGridBeforeItCuts) {
    click("Slice…");
    fill("Slice/Columns", "4");
    fill("Slice/Rows", "2");
    fill("Slice/Offset/X", "2");
    fill("Slice/Spacing/X", "2");
    fill("Slice/Spacing/Y", "4");
    EXPECT_TRUE(shows("8 frames of 14 × 14 px"));
    EXPECT_NEAR(rect("Cut/6").min.x, texel(18, 18).x, 1);
    EXPECT_EQ(frame_ids(), "left middle right");
    click("Slice/Cut");
    EXPECT_EQ(frame_ids(), "1 2 3 4 5 6 7 8");
    EXPECT_EQ(of_frame("8"), "[50, 18, 14, 14]");
    expect_steps(1);
}

TEST_F(Textures, SlicingAgainKeepsTheNamesOfFramesThatStayTheSame) {
    click("Slice…");
    fill("Slice/Columns", "4");
    fill("Slice/Rows", "2");
    click("Slice/Cut");
    EXPECT_EQ(frame_ids(), "left middle right 4 5 6 7 8");
    click("Slice…");
    fill("Slice/Columns", "4");
    fill("Slice/Rows", "2");
    click("Slice/Skip empty");
    click("Slice/Cut");
    EXPECT_EQ(frame_ids(), "left 7");
    expect_steps(2);
}

TEST_F(Textures, AGridWithNoRoomCannotBeCutAndCancelChangesNothing) {
    click("Slice…");
    fill("Slice/Columns", "65");
    EXPECT_TRUE(shows("That leaves no room for frames in 64 × 32 pixels."));
    click("Slice/Cut");
    click("Slice/Cancel");
    EXPECT_FALSE(shows("Slice/Columns"));
    expect_steps(0);
}

TEST_F(Textures, DetectFindsTheSpritesAndCanKeepTheOtherFrames) {
    click("Slice…");
    click("Slice/Detect");
    EXPECT_TRUE(shows("2 frames, up to 8 × 6 px"));
    click("Slice/By colour");
    fill("Slice/Background", "#ff0000");
    EXPECT_TRUE(shows("Nothing stands out from the background."));
    click("Slice/By colour");
    click("Slice/Keep frames");
    click("Slice/Cut");
    EXPECT_EQ(frame_ids(), "left middle right 1 2");
    EXPECT_EQ(of_frame("1") + of_frame("2"), "[2, 3, 4, 6][40, 20, 8, 3]");
    expect_steps(1);
}

TEST_F(Textures, GuidesSetTheBorderOfThePictureOrOfTheSelectedFrame) {
    click("Nine-slice");
    drag(center("Guides/Right"), texel(58, 16));
    EXPECT_EQ(session().project().find("sheet.png")->value("border_right"), Json(6));
    click("Frames/middle");
    drag(center("Guides/Left"), texel(20, 8));
    drag(center("Guides/Right"), texel(0, 8));
    drag(center("Guides/Bottom"), texel(24, 13));
    EXPECT_EQ(of_frame("middle", "border_left"), "4");
    EXPECT_EQ(of_frame("middle", "border_right"), "11");
    EXPECT_EQ(of_frame("middle", "border_bottom"), "3");
    expect_steps(4);
}

TEST_F(Textures, ASpriteIsMadeOfATextureOrAFrameAtItsPixelSize) {
    click(texel(56, 24));
    click("Inspector/Create sprite from texture");
    EXPECT_EQ(session().selection().asset, "sheet.sprite.json");
    EXPECT_THAT(document("sheet.sprite.json"), HasSubstr(R"({"width": 64, "texture": "sheet.png"})"));
    click("Frames/right", PointerButton::right);
    click("Sheet/Create sprite from frame");
    EXPECT_THAT(document("sheet-2.sprite.json"), HasSubstr(R"("height": 16, "texture": "sheet.png#right")"));
    expect_steps(2);
}

TEST_F(Textures, AnAnimationIsMadeOfAllFramesOfSomeOrOfTheWholePicture) {
    click(texel(56, 24));
    click("Inspector/Create animation from texture");
    EXPECT_EQ(column("sheet.animation.json", Section::pictures, "texture"),
              "sheet.png#left sheet.png#middle sheet.png#right");
    EXPECT_TRUE(shows("Strip/3"));

    click("Tabs/Texture");
    click("Frames/right");
    hold({.control = true});
    click("Frames/left");
    hold({});
    click("Inspector/Create animation from frames");
    EXPECT_EQ(column("sheet-2.animation.json", Section::pictures, "texture"), "sheet.png#right sheet.png#left");

    click("Tabs/Texture");
    choose("Open texture", "Tabs/tree");
    click("Inspector/Create animation from texture");
    EXPECT_EQ(column("tree.animation.json", Section::pictures, "texture"), "tree.png");
    expect_steps(3);
}

TEST(PictureTabs, SayWhenAPictureIsDamagedOrThereIsNoAnimation) {
    EditorRig broken(Files{{"torn.png", png_of({8, 8}).substr(0, 40)}});
    broken.click("Tabs/Texture");
    EXPECT_TRUE(broken.shows("This file cannot be read"));
    broken.click("Tabs/Animation");
    EXPECT_TRUE(broken.shows("No animations yet"));
}

} // namespace
} // namespace pinwheel
