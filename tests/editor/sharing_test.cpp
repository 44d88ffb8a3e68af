// Exports, zips, and projects that are kept further away than their folders.
#include "editor/editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

class FakeStorage : public Storage {
public:
    bool is_server() const override { return false; }
    std::vector<RecentProject> projects() const override { return {}; }
    void fetch(int /*request*/, const std::string& /*folder*/) override {}
    void follow(const std::string& folder) override { followed = folder; }
    void remove() override {}
    SaveState state() const override { return reported; }
    void look_for_pictures() override {}
    std::vector<StoredPicture> pictures() const override { return {}; }
    std::string picture_bytes(const std::string& /*file*/) override { return {}; }
    void remove_picture(const std::string& /*file*/) override {}

    std::string followed = "nothing yet";
    SaveState reported;
};

TEST(Export, ShipsWhatHasJustBeenEditedAndSaysWhereItWent) {
    EditorRig rig(Files{});
    rig.choose("Add object", "Text");
    rig.click("Toolbar/Export…");
    rig.click("Dialog/Linux game");
    rig.click("Dialog/Export");
    ASSERT_EQ(rig.desktop.shipments.size(), 1);
    const auto& [shipment, folder] = rig.desktop.shipments.front();
    EXPECT_EQ(shipment.target, linux_target);
    EXPECT_EQ(folder, rig.project.path() + " exported");
    EXPECT_THAT(shipment.files.at("main.scene.json"), HasSubstr(R"("type": "text")"));
    EXPECT_FALSE(rig.shows("Dialog/Export"));
    rig.send(DialogEvent{shipped, {"somewhere"}});
    EXPECT_TRUE(rig.shows("Dialog/Exported to somewhere"));
}

TEST(Export, AProjectWithErrorsMakesNoGameButStillAZip) {
    EditorRig rig(Files{{"a.lua", "\nx = = 1"}});
    rig.press("KeyE", {.control = true});
    rig.click("Dialog/Export");
    EXPECT_TRUE(rig.desktop.shipments.empty());
    EXPECT_THAT(rig.console_text(), HasSubstr("Nothing was exported. Mend the errors first, beginning with a.lua:2"));
    rig.click("Dialog/Project zip");
    rig.click("Dialog/Export");
    ASSERT_EQ(rig.desktop.shipments.size(), 1);
    EXPECT_EQ(rig.desktop.shipments.front().first.files.at("a.lua"), "\nx = = 1");
}

TEST(ProjectZip, ADroppedOneOpensInAFolderOfItsOwnEachTime) {
    EditorRig rig(Files{{"a.lua", "-- mine"}});
    const Result<Delivery> zip = deliver(*project_shipment(rig.session().project(), rig.project.path()), {});
    rig.home.write("Game.ZIP", zip->files.at(zip->main_file));
    for (const char* folder : {"Documents/Pinwheel/Game", "Documents/Pinwheel/Game 2"}) {
        rig.send(FileDropEvent{rig.home.path() + "/Game.ZIP"});
        rig.run_frames();
        EXPECT_EQ(rig.session().folder(), join_path(rig.home.path(), folder));
        EXPECT_EQ(rig.home.read(join_path(folder, "a.lua")), "-- mine");
    }
    rig.home.write("bad.zip", "no zip");
    rig.send(FileDropEvent{rig.home.path() + "/bad.zip"});
    rig.run_frames();
    EXPECT_THAT(rig.console_text(), HasSubstr("bad.zip: this is no zip archive"));
}

TEST(Storage, NothingIsCalledSavedOrLeftUntilItHasArrived) {
    FakeStorage storage;
    EditorRig rig(Files{});
    rig.desktop.kept_in = &storage;
    storage.reported.is_pending = true;
    rig.choose("Toolbar/Project", "Close project");
    rig.wait(2);
    EXPECT_TRUE(rig.shows("Toolbar/Saving…"));

    storage.reported.failure = Problem{"it is full"};
    rig.run_frames();
    EXPECT_TRUE(rig.shows("Toolbar/Not saved"));
    rig.click("Dialog/Download the project");
    EXPECT_EQ(rig.desktop.shipments.size(), 1);

    storage.reported = {};
    rig.send(ExposeEvent{});
    EXPECT_EQ(rig.editor().workspace(), nullptr);
    EXPECT_EQ(storage.followed, "");
}

TEST(Storage, WhatWasSavedOnlyHereIsKeptBesideTheirVersion) {
    EditorRig rig(Files{{"a.lua", "-- mine"}, {"tests/a.tape.json", "[]"}});
    ASSERT_TRUE(rig.session().make_way({"a.lua", "tests/a.tape.json"}));
    rig.project.write("a.lua", "-- theirs");
    rig.project.write("tests/a.tape.json", "{}");
    rig.wait(2);
    rig.click("Offer/Keep both");
    EXPECT_EQ(rig.project.read("a.lua"), "-- theirs");
    EXPECT_EQ(rig.project.read("a-mine.lua"), "-- mine");
    EXPECT_EQ(rig.project.read("tests/a-mine.tape.json"), "[]");
}

TEST(Lists, TheMiddleButtonDragsThem) {
    std::string objects;
    for (int index = 0; index < 60; ++index) {
        objects += (index > 0 ? "," : "") + (R"({"type": "group", "id": "o)" + std::to_string(index) + "\"}");
    }
    EditorRig rig(Files{{"main.scene.json", scene_with(objects)}});
    const Vec2 before = rig.center("Objects/o5");
    rig.drag(before, before - Vec2{0, 60}, PointerButton::middle);
    EXPECT_NEAR(rig.center("Objects/o5").y, before.y - 60, 2);
}

} // namespace
} // namespace pinwheel
