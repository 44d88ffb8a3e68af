#include "editor/pictures/sheet_rig.h"

#include <set>

namespace pinwheel {
namespace {

class Animations : public SheetRig {
protected:
    Animations() {
        click("Tabs/Animation");
        choose("Open animation", "Tabs/walk");
    }

    /// The first letter of each picture's frame, or of its texture.
    std::string order() {
        std::string letters;
        for (const Json& picture : session().project().find("walk.animation.json")->records(Section::pictures)) {
            const auto [path, id] = split_reference(picture["texture"].text());
            letters += (id.empty() ? path : id).front();
        }
        return letters;
    }

    /// The left edge in the sheet of what the preview has drawn.
    int previewed() const { return desktop.last_list.quads().back().source[0]; }
};

TEST_F(Animations, ItPlaysUntilATileIsClickedAndGoesOnFromThere) {
    EXPECT_TRUE(shows("3 frames · 0.3 s"));
    std::set<int> seen;
    for (int i = 0; i < 18; ++i) {
        run_frames(1);
        seen.insert(previewed());
    }
    EXPECT_THAT(seen, testing::ElementsAre(0, 16, 32));

    click("Strip/2");
    wait(1);
    EXPECT_EQ(previewed(), 16);
    EXPECT_FALSE(editor().wants_frame());
    EXPECT_EQ(session().selection().asset, "walk.animation.json");

    click("Play animation");
    EXPECT_EQ(previewed(), 16);
    run_frames(6);
    EXPECT_EQ(previewed(), 32);
    click("Pause animation");
    const int paused_on = previewed();
    wait(0.15);
    EXPECT_EQ(previewed(), paused_on);
}

TEST_F(Animations, OnceStopsOnTheLastFrameAndPlayStartsItOver) {
    choose("Inspector/Playback", "Once");
    wait(1);
    EXPECT_TRUE(shows("3 of 3"));
    EXPECT_FALSE(editor().wants_frame());
    click("Play animation");
    EXPECT_TRUE(shows("1 of 3"));
}

TEST_F(Animations, TheButtonsAndArrowKeysStepRound) {
    click("Strip/1");
    click("Previous frame");
    EXPECT_TRUE(shows("3 of 3"));
    press("ArrowRight");
    click("Next frame");
    EXPECT_TRUE(shows("2 of 3"));
}

TEST_F(Animations, ATileIsDraggedIntoAnotherGap) {
    drag(center("Strip/1"), rect("Strip/3").max);
    EXPECT_EQ(order(), "mrl");
    EXPECT_TRUE(shows("3 of 3"));
    drag(center("Strip/2"), rect("Strip/1").min);
    EXPECT_EQ(order(), "rml");
    drag(center("Strip/2"), rect("Strip/2").max);
    expect_steps(2);
}

TEST_F(Animations, DeleteRemovesTheSelectedTileAndNotTheAnimation) {
    click("Strip/2");
    press("Delete");
    EXPECT_EQ(order(), "lr");
    press("Backspace");
    EXPECT_EQ(order(), "l");
    EXPECT_FALSE(shows("Dialog/Cancel"));
    press("Delete");
    EXPECT_TRUE(shows("No frames yet"));
    press("Delete");
    EXPECT_FALSE(shows("Dialog/Cancel"));
    expect_steps(3);
}

TEST_F(Animations, TheMenuDuplicatesAndRemoves) {
    click("Strip/1", PointerButton::right);
    click("Duplicate frame");
    EXPECT_EQ(order(), "llmr");
    EXPECT_TRUE(shows("2 of 4"));
    click("Strip/4", PointerButton::right);
    click("Remove frame");
    EXPECT_EQ(order(), "llm");
    expect_steps(2);
}

TEST_F(Animations, FramesAreInsertedAfterTheSelectionOneOrASheetAtATime) {
    click("Strip/1");
    click("Add frames");
    type("tree");
    press("Enter");
    EXPECT_EQ(order(), "ltmr");
    choose("Add frames", "sheet / all 3 frames");
    EXPECT_EQ(order(), "ltlmrmr");
    drag(center("Assets/tree.png"), rect("Strip/1").min + Vec2{4, 20});
    EXPECT_EQ(order(), "tltlmrmr");
    expect_steps(3);
}

TEST_F(Animations, AFrameGetsADurationOfItsOwnAndLosesItAgain) {
    click("Strip/2");
    fill("Playback/Seconds", "0.5");
    EXPECT_EQ(column("walk.animation.json", Section::pictures, "seconds"), "null 0.5 null");
    EXPECT_TRUE(shows("3 frames · 0.7 s"));
    click("Follow the frames per second");
    EXPECT_TRUE(shows("3 frames · 0.3 s"));
    expect_steps(2);
}

TEST_F(Animations, EachFrameIsFittedUntilTheWheelSetsOneScaleForAll) {
    click("Strip/1");
    choose("Add frames", "Tabs/tree");
    const auto scales = [&] {
        click("Strip/1");
        const double first = rect("Preview/sheet.png#left").size().y / 16;
        click("Strip/2");
        return first / (rect("Preview/tree.png").size().y / 20);
    };
    EXPECT_GT(scales(), 1.1);
    send(WheelEvent{center("Preview"), {0, -1}});
    EXPECT_NEAR(scales(), 1, 1e-9);
    click("Tabs/Fit");
    EXPECT_GT(scales(), 1.1);
}

TEST_F(Animations, OverTheStripTheWheelScrollsAndNewTilesComeIntoView) {
    click("Strip/3");
    for (int i = 0; i < 5; ++i) {
        choose("Add frames", "sheet / all 3 frames");
    }
    EXPECT_TRUE(shows("Strip/18"));
    EXPECT_FALSE(shows("Strip/1"));
    const Rect preview = rect("Preview/sheet.png#right");
    send(WheelEvent{center("Strip/17"), {0, 30}});
    EXPECT_TRUE(shows("Strip/1"));
    EXPECT_EQ(rect("Preview/sheet.png#right"), preview);
}

} // namespace
} // namespace pinwheel
