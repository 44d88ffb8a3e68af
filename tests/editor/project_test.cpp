#include "editor/editor_rig.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(StartPage, ANewProjectIsFoundThereTheNextDay) {
    EditorRig rig;
    rig.fill("Name", "Mein Spiel: ü");
    rig.choose("Add object", "Text");
    rig.send(QuitEvent{});
    EXPECT_TRUE(rig.editor().has_quit());
    EXPECT_THAT(rig.home.read("Documents/Pinwheel/Mein Spiel- ü/main.scene.json"), HasSubstr(R"("type": "text")"));

    rig.restart();
    rig.click("Recent/Mein Spiel: ü");
    EXPECT_TRUE(rig.shows("Objects/text"));
}

TEST(StartPage, AnExampleIsCopiedAndTheNextDefaultNameIsFree) {
    EditorRig rig;
    rig.click(find_template("jump-and-run")->title);
    rig.click("Create project");
    EXPECT_TRUE(rig.shows("Assets/art/"));
    rig.choose("Toolbar/Project", "Close project");
    rig.click("Create project");
    EXPECT_EQ(rig.editor().title(), "My game 2 - Pinwheel");
}

TEST(StartPage, TheShortcutForQuittingWorksThereToo) {
    EditorRig rig;
    rig.press("KeyQ", {.control = true});
    EXPECT_TRUE(rig.editor().has_quit());
}

TEST(StartPage, NothingIsMadeInAFolderThatIsInUse) {
    EditorRig rig;
    rig.home.write("Documents/Pinwheel/Taken/diary.txt", "mine");
    rig.fill("Name", "Taken");
    EXPECT_EQ(rig.editor().workspace(), nullptr);
    EXPECT_EQ(rig.home.read("Documents/Pinwheel/Taken/project.json"), "");
}

TEST(StartPage, AProjectOpensByItsTypedPathWhereThereIsNoDialog) {
    EditorRig rig;
    const ScratchFolder elsewhere(project_with());
    rig.click("Folder/Browse…");
    rig.send(DialogEvent{rig.desktop.last_request, {}, Problem{"none"}});
    EXPECT_TRUE(rig.shows("This system has no file dialog. Type the path instead."));
    rig.fill("Start/Folder", elsewhere.path() + "/missing");
    EXPECT_TRUE(rig.shows("missing: there is no such folder"));
    rig.fill("Start/Folder", elsewhere.path());
    EXPECT_EQ(rig.editor().title(), "Demo - Pinwheel");
}

class Assets : public testing::Test, public EditorRig {
protected:
    Assets() : EditorRig(Files()) {}
};

TEST_F(Assets, ADamagedFileIsRefusedByNameWhileTheOthersArrive) {
    const std::string picture = png_of({8, 8});
    send(FileDropEvent{home.write("torn.png", picture.substr(0, 40))});
    send(FileDropEvent{home.write("really-a-png.jpg", picture)});
    send(FileDropEvent{home.write("again.png", picture)});
    wait(1);
    EXPECT_THAT(console_text(), HasSubstr("torn.png was not imported"));
    EXPECT_EQ(project.read("really-a-png.png"), picture);
    EXPECT_EQ(session().project().assets.size(), 3U);
}

TEST_F(Assets, APictureIsImportedByItsTypedPathAndItsFilterIsSaved) {
    press("KeyI", {.control = true});
    fill("Dialog/Path", home.path() + "/hero.png");
    EXPECT_TRUE(shows("Dialog/Path"));
    home.write("hero.png", png_of({8, 8}));
    click("Dialog/Import");
    choose("Inspector/Filter", "Pixel");
    wait(1);
    EXPECT_THAT(project.read("hero.png.texture.json"), HasSubstr(R"("filter": "pixel")"));
}

TEST_F(Assets, EachTypeIsMadeWithThePlusButtonAndHasNoProblems) {
    for (const std::string title :
         {"Scene", "Container", "Group", "Sprite", "Text", "Camera", "Collider", "Behavior", "Animation"}) {
        choose("New asset", "Assets/" + title);
        type("../new");
        press("Enter");
        EXPECT_TRUE(shows("Assets/-new." + lower_case(title) + ".json")) << title;
    }
    choose("New asset", "Assets/State machine");
    press("Enter");
    EXPECT_TRUE(shows("Start with a state"));
    EXPECT_EQ(session().problems(), Problems());
}

TEST(AssetDeletion, ItAsksSaysWhatUsesTheAssetAndCanBeUndone) {
    const std::string picture = png_of({8, 8});
    EditorRig rig(
        {{"hero.png", picture},
         {"main.scene.json", scene_with(R"({"id": "a", "type": "sprite", "props": {"texture": "hero.png"}})")}});
    rig.click("Assets/hero.png");
    rig.press("Delete");
    EXPECT_TRUE(rig.shows("main.scene.json uses it in 1 place."));
    rig.press("Escape");
    EXPECT_FALSE(rig.shows("Dialog/Delete"));
    rig.press("Delete");
    rig.click("Dialog/Delete");
    rig.wait(1);
    EXPECT_EQ(rig.project.read("hero.png"), "");
    EXPECT_TRUE(rig.shows("Console/1 problem"));
    rig.click("Undo");
    rig.wait(1);
    EXPECT_EQ(rig.project.read("hero.png"), picture);
}

class Saving : public testing::Test, public EditorRig {
protected:
    Saving() : EditorRig(Files()) {}

    /// A file where saving needs a folder stops it, whoever runs the test.
    void block_saving() { project.write(".pinwheel", ""); }
    void unblock_saving() { std::filesystem::remove(project.path() + "/.pinwheel"); }
    bool saved_sprite() { return project.read("main.scene.json").find("sprite") != std::string::npos; }
};

TEST_F(Saving, TypingIsSavedWithinASecondEvenWhileTheFieldHasTheKeyboard) {
    choose("Toolbar/Project", "Project settings");
    click("Inspector/Name");
    type("Moon");
    EXPECT_TRUE(shows("Saving…"));
    wait(1);
    EXPECT_THAT(project.read("project.json"), HasSubstr("Moon"));
    EXPECT_TRUE(shows("Saved"));
}

TEST_F(Saving, AFailedSaveSaysSoAndIsTriedAgain) {
    block_saving();
    choose("Add object", "Sprite");
    wait(3);
    EXPECT_TRUE(shows("Not saved"));
    EXPECT_EQ(session().console().lines().size(), 1U);
    unblock_saving();
    wait(2);
    EXPECT_TRUE(shows("Saved"));
    EXPECT_TRUE(saved_sprite());
}

TEST_F(Saving, QuittingWithWorkThatCannotBeSavedAsksFirst) {
    block_saving();
    choose("Add object", "Sprite");
    send(QuitEvent{});
    click("Dialog/Cancel");
    EXPECT_FALSE(shows("Dialog/Cancel"));
    send(QuitEvent{});
    click("Dialog/Try again");
    EXPECT_FALSE(editor().has_quit());
    click("Dialog/Leave without them");
    EXPECT_TRUE(editor().has_quit());
    EXPECT_FALSE(saved_sprite());
}

TEST_F(Saving, AChangeMadeOutsideAppearsAndAnIdleEditorDrawsNothing) {
    project.write("main.scene.json", scene_with(R"({"id": "guest", "type": "sprite"})"));
    wait(0.2);
    EXPECT_TRUE(shows("Objects/guest"));
    const int frames = ImGui::GetFrameCount();
    wait(3);
    EXPECT_EQ(ImGui::GetFrameCount(), frames);
}

TEST(Conflicts, BothVersionsAreKeptUntilTheUserChooses) {
    for (const std::string answer : {"Keep mine", "Keep theirs", "Keep both"}) {
        EditorRig rig{Files()};
        rig.click("Add object");
        rig.click("Objects/Sprite");
        rig.project.write("main.scene.json", scene_with(R"({"id": "guest", "type": "text"})"));
        rig.wait(1);
        EXPECT_THAT(rig.project.read("main.scene.json"), HasSubstr("guest"));
        EXPECT_THAT(rig.project.read("main-mine.scene.json"), HasSubstr("sprite"));

        rig.click("Offer/" + answer);
        rig.wait(1);
        EXPECT_FALSE(rig.shows("Offer/" + answer));
        EXPECT_THAT(rig.project.read("main.scene.json"), HasSubstr(answer == "Keep mine" ? "sprite" : "guest"));
        EXPECT_EQ(rig.project.files().contains("main-mine.scene.json"), answer == "Keep both");
    }
}

TEST(BrokenFiles, TheProjectOpensAndTheyAreListedAndLeftAlone) {
    const Files files = {{"main.scene.json", "{\n<<<<<<< ours\n"}, {"empty.png", ""}, {"a.behavior.json", ""}};
    EditorRig rig(files);
    rig.choose("Add object", "Sprite");
    for (const auto& [path, bytes] : files) {
        rig.click("Assets/" + path);
    }
    rig.wait(1);
    EXPECT_TRUE(rig.shows("Console/3 problems"));
    EXPECT_THAT(rig.console_text(), HasSubstr("main.scene.json:2: the file cannot be edited"));
    EXPECT_THAT(rig.project.read("main.scene.json"), Not(HasSubstr("sprite")));
}

} // namespace
} // namespace pinwheel
