#include "base/files.h"
#include "editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

class AssetList : public testing::Test, public EditorRig {
protected:
    AssetList()
        : EditorRig({
              {"art/hero.png", png_of({8, 8})},
              {"art/hero.png.texture.json", R"({"frames": [{"id": "f", "rect": [0, 0, 4, 4]}]})"},
              {"spare.png", png_of({4, 4})},
              {"coin.container.json",
               holding(R"({"id": "face", "type": "sprite", "props": {"texture": "art/hero.png#f"}})")},
              {"main.scene.json", scene_with(R"({"id": "c", "asset": "coin.container.json"},
                  {"id": "kid", "parent": "c", "type": "text", "props": {"text": "art/hero.png"}})")},
              {"closed.scene.json",
               scene_with(R"({"id": "s", "type": "sprite", "props": {"texture": "art/hero.png"}})")},
          }) {
        click("Assets/art/");
    }

    void rename(const std::string& path, std::string_view name) {
        choose_at("Assets/" + path, "Rename…");
        fill("Dialog/Name", name);
    }
};

TEST_F(AssetList, RenamingSaysWhatUsesAnAssetAndChangesOnlyItsPathThere) {
    std::string closed = document("closed.scene.json");
    click("Assets/art/hero.png");
    press("F2");
    EXPECT_TRUE(shows("closed.scene.json uses it in 1 place.") && shows("coin.container.json uses it in 1 place."));
    fill("Dialog/Name", "knight");
    wait(1);
    EXPECT_EQ(project.read("closed.scene.json"), closed.replace(closed.find("hero"), 4, "knight"));
    EXPECT_EQ(value("c/face", "texture"), R"("art/knight.png#f")");
    EXPECT_EQ(value("kid", "text"), R"("art/hero.png")");
    EXPECT_THAT(project.read("art/knight.png.texture.json"), HasSubstr("rect"));
    EXPECT_FALSE(project.files().contains("art/hero.png") || project.files().contains("art/hero.png.texture.json"));
    EXPECT_EQ(session().selection().asset, "art/knight.png");
    expect_steps(1);
}

TEST_F(AssetList, ARenamedSceneStaysOpenAndStillStartsTheGame) {
    rename("main.scene.json", "zoo");
    EXPECT_TRUE(shows("Objects/c"));
    EXPECT_EQ(session().project().start_scene()->path, "zoo.scene.json");
    EXPECT_EQ(session().problems(), Problems());
}

TEST_F(AssetList, ANameThatIsTakenInAnyLetterCaseIsRefused) {
    rename("main.scene.json", "Closed");
    EXPECT_TRUE(shows("there already is an asset Closed.scene.json"));
    press("Escape");
    press("Escape");
    expect_steps(0);
}

TEST_F(AssetList, AnAssetIsDraggedIntoANewFolderAndOutAgain) {
    choose("New asset", "New folder…");
    fill("Dialog/Name", "parts");
    drag("Assets/coin.container.json", "Assets/parts/");
    wait(1);
    EXPECT_THAT(project.read("main.scene.json"), HasSubstr("parts/coin.container.json"));
    drag("Assets/parts/coin.container.json", "Assets/main.scene.json");
    wait(1);
    EXPECT_FALSE(is_folder(project.path("parts")));
    expect_steps(2);
}

TEST_F(AssetList, AFolderFoldsAndIsRenamedWithAllInIt) {
    click("Assets/art/");
    EXPECT_FALSE(shows("Assets/art/hero.png"));
    choose_at("Assets/art/", "Rename folder…");
    fill("Dialog/Name", "../Bilder/ü");
    EXPECT_EQ(value("c/face", "texture"), R"("Bilder/ü/hero.png#f")");
    expect_steps(1);
}

TEST_F(AssetList, NoFolderIsMadeWhereAFileIs) {
    project.write("notes", "mine");
    choose_at("Assets/spare.png", "Move to folder…");
    fill("Dialog/Folder", "notes");
    EXPECT_TRUE(shows(R"("notes" is a file, so it cannot be a folder)"));
    fill("Dialog/Folder", "more.png");
    EXPECT_TRUE(shows(R"("more.png" is a name for a file; give the folder another)"));
}

TEST_F(AssetList, WhatABrokenFileMayUseIsNeitherMovedNorCalledUnused) {
    project.write("closed.scene.json", R"({"objects": [{"props": {"texture": "spare.png"} <<<<)");
    wait(0.2);
    click("Unused files");
    EXPECT_FALSE(shows("Assets/spare.png"));
    click("Unused files");
    rename("spare.png", "other");
    EXPECT_TRUE(shows("closed.scene.json: spare.png cannot be moved until this file is mended"));
}

TEST_F(AssetList, DeletingSaysWhatIsPlacedAndRemovesItInTheSameStep) {
    choose_at("Assets/coin.container.json", "Delete…");
    EXPECT_TRUE(shows("This also removes 1 object placed from it."));
    click("Dialog/Delete");
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("kid")));
    EXPECT_EQ(session().problems(), Problems());
    expect_steps(1);
}

TEST_F(AssetList, UnusedFilesAreThoseThatNoSceneLeadsTo) {
    click("Unused files");
    EXPECT_TRUE(shows("Assets/spare.png"));
    EXPECT_FALSE(shows("Assets/coin.container.json") || shows("Assets/closed.scene.json"));
    click("Objects/c");
    press("Delete");
    EXPECT_TRUE(shows("Assets/coin.container.json"));
    EXPECT_FALSE(shows("Assets/art/hero.png"));
}

TEST_F(AssetList, ItIsSearchedAndWalkedWithTheKeys) {
    fill("Assets/Search", "scene");
    EXPECT_FALSE(shows("Assets/spare.png") || shows("Assets/art/"));
    click("Assets/main.scene.json");
    press("ArrowUp");
    press("Enter");
    EXPECT_TRUE(shows("Objects/s"));
}

TEST_F(AssetList, ASceneIsDuplicatedAndMadeTheStart) {
    choose_at("Assets/closed.scene.json", "Duplicate asset");
    choose_at("Assets/closed-2.scene.json", "Start the game here");
    EXPECT_EQ(write_document(*session().project().start_scene()), document("closed.scene.json"));
    expect_steps(2);
}

} // namespace
} // namespace pinwheel
