#include "model/files/load.h"
#include "model/files/store.h"
#include "support/project_of.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Files starting_files() {
    return {{"project.json", R"({"format": 1})"},
            {"main.scene.json", R"({"background": "#010101"})"},
            {"мои вещи/old one.sprite.json", "{ }"},
            {"broken.scene.json", "{oops"}};
}

class Store : public testing::Test {
protected:
    ScratchFolder folder{starting_files()};
    ProjectStore store{folder.path()};
    Problems warnings;
    Project project = *store.load(warnings);
    History history{project};

    void paint(const char* color) {
        Transaction transaction(history, "Paint");
        transaction.set({"main.scene.json"}, {"background"}, color);
        transaction.commit();
    }
    std::string background(const char* path) const {
        return std::string(project.find(path)->value("background").text());
    }
};

TEST_F(Store, WritesOnlyWhatChanged) {
    paint("#020202");
    EXPECT_TRUE(store.has_unsaved_changes(project));
    ASSERT_TRUE(store.save(project));
    EXPECT_FALSE(store.has_unsaved_changes(project));
    Files expected = starting_files();
    expected["main.scene.json"] = "{\n \"type\": \"scene\",\n \"background\": \"#020202\"\n}\n";
    EXPECT_EQ(folder.files(), expected);
}

TEST_F(Store, AddingAndRemovingFilesCanBeUndoneAcrossSaves) {
    Asset picture = make_asset("art/a.png");
    picture.media = std::make_shared<const std::string>("pixels");
    picture.fields.set("props", Json::object({{"filter", "pixel"}}));
    Transaction transaction(history, "Swap");
    transaction.put_asset(picture);
    transaction.remove_asset("broken.scene.json");
    transaction.commit();
    ASSERT_TRUE(store.save(project));
    EXPECT_EQ(folder.files()["art/a.png"], "pixels");
    EXPECT_THAT(folder.files()["art/a.png.texture.json"], HasSubstr("pixel"));
    EXPECT_FALSE(folder.files().contains("broken.scene.json"));

    history.undo();
    ASSERT_TRUE(store.save(project));
    EXPECT_EQ(folder.files(), starting_files());
}

TEST_F(Store, RemovingAnEmptyFileCanBeUndoneToo) {
    folder.write("empty.scene.json", "");
    store.take_outside_changes(history);
    Transaction transaction(history, "Delete");
    transaction.remove_asset("empty.scene.json");
    transaction.commit();
    ASSERT_TRUE(store.save(project));
    history.undo();
    ASSERT_TRUE(store.save(project));
    EXPECT_TRUE(folder.files().contains("empty.scene.json"));
}

TEST_F(Store, TakesInWhatOthersChangeAddAndRemove) {
    folder.write("main.scene.json", R"({"background": "#0f0f0f0f"})");
    folder.write("new.scene.json", "{}");
    ASSERT_TRUE(remove_file(folder.path("broken.scene.json")));
    EXPECT_TRUE(store.take_outside_changes(history).empty());
    EXPECT_EQ(background("main.scene.json"), "#0f0f0f0f");
    EXPECT_NE(project.find("new.scene.json"), nullptr);
    EXPECT_EQ(project.find("broken.scene.json"), nullptr);
    EXPECT_FALSE(store.has_unsaved_changes(project));
}

TEST_F(Store, AConflictLosesNeitherVersion) {
    const std::string theirs = R"({"background": "#0f0f0f0f"})";
    paint("#020202");
    folder.write("main.scene.json", theirs);
    EXPECT_FALSE(store.save(project));
    EXPECT_THAT(described(store.take_outside_changes(history)), ElementsAre(HasSubstr("kept as main-mine.scene.json")));
    ASSERT_TRUE(store.save(project));
    EXPECT_EQ(folder.files()["main.scene.json"], theirs);
    EXPECT_THAT(folder.files()["main-mine.scene.json"], HasSubstr("#020202"));
}

TEST_F(Store, CommentsThatASaveDropsAreKeptInACopy) {
    const std::string commented = "{} // the first level";
    folder.write("main.scene.json", commented);
    store.take_outside_changes(history);
    paint("#020202");
    ASSERT_TRUE(store.save(project));
    EXPECT_EQ(*read_file(folder.path(".pinwheel/replaced/main.scene.json")), commented);
}

TEST_F(Store, ASaveThatRunsOutOfRoomChangesNothingAndStaysUnsaved) {
    paint("#020202");
    Transaction transaction(history, "Describe");
    transaction.set({"project.json"}, {"description"}, std::string(10'000, 'x'));
    transaction.commit();

    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit tight{5000, limit.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Status saved = store.save(project);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, handler);

    ASSERT_FALSE(saved);
    EXPECT_EQ(saved.problem().file, "project.json");
    EXPECT_EQ(folder.files(), starting_files());
    EXPECT_TRUE(store.has_unsaved_changes(project));
    EXPECT_TRUE(store.save(project));
}

TEST(Folder, ASaveThatWasCutShortIsReadWholeAndFinishedByTheNext) {
    // "a" is in place already, "b" and "new/d" are still staged, and "c" is still to be removed.
    const ScratchFolder scratch({{"a", "new a"},
                                 {"b", "old b"},
                                 {"c", "old c"},
                                 {".pinwheel/saving/1", "new b"},
                                 {".pinwheel/saving/3", "new d"},
                                 {".pinwheel/saving/journal.json", R"({"a": "0", "b": "1", "c": "", "new/d": "3"})"}});
    const Files on_disk = scratch.files();
    ProjectFolder folder(scratch.path());
    Problems problems;
    EXPECT_THAT(folder.list("", true, problems), ElementsAre("a", "b", "new/d"));
    EXPECT_EQ(*folder.read("a") + *folder.read("b") + *folder.read("new/d"), "new anew bnew d");
    EXPECT_EQ(scratch.files(), on_disk);

    ASSERT_TRUE(folder.commit({{"e", "new e"}}));
    EXPECT_EQ(scratch.files(), (Files{{"a", "new a"}, {"b", "new b"}, {"new/d", "new d"}, {"e", "new e"}}));
}

TEST(Folder, NeitherLinksNorAJournalLeadOutOfTheProject) {
    const ScratchFolder scratch(
        {{"outside/secret.scene.json", "{}"},
         {"game/.pinwheel/saving/0", "x"},
         {"game/.pinwheel/saving/journal.json",
          R"({"../outside/secret.scene.json": "", "door/secret.scene.json": "0", ".git/config": "0"})"}});
    ASSERT_EQ(symlink("../outside", scratch.path("game/door").c_str()), 0);
    const Files before = scratch.files();
    ProjectFolder folder(scratch.path("game"));
    Problems problems;
    EXPECT_TRUE(folder.list("", true, problems).empty());
    EXPECT_THAT(described(problems), ElementsAre(HasSubstr("door: warning: this is a symbolic link")));
    EXPECT_FALSE(folder.read("door/secret.scene.json"));
    EXPECT_FALSE(folder.read("../outside/secret.scene.json"));
    EXPECT_TRUE(folder.commit({}));
    EXPECT_EQ(scratch.files(), before);
    EXPECT_FALSE(folder.commit({{"door/secret.scene.json", "y"}}));
    EXPECT_EQ(scratch.files()["outside/secret.scene.json"], "{}");
}

TEST(Load, NothingIsSavedIntoAProjectThatANewerPinwheelHasTakenOver) {
    const ScratchFolder folder(Files{{"project.json", R"({"format": 1})"}, {"a.sprite.json", "{}"}});
    ProjectStore store(folder.path());
    Problems warnings;
    Project project = std::move(*store.load(warnings));
    History history(project);
    folder.write("project.json", R"({"format": 2})");
    const Files before = folder.files();
    store.take_outside_changes(history);
    Transaction transaction(history, "Edit");
    transaction.set({"a.sprite.json"}, {"props", "width"}, 5);
    transaction.commit();
    const Status saved = store.save(project);
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.problem().message, testing::HasSubstr("the project has format 2"));
    EXPECT_EQ(folder.files(), before);
}

TEST(Load, AProjectFromANewerPinwheelIsRefused) {
    const ScratchFolder scratch(Files{{"project.json", R"({"format": 2})"}});
    Problems warnings;
    EXPECT_THAT(load_project(ProjectFolder(scratch.path()), warnings).problem().message, HasSubstr("update Pinwheel"));
}

TEST(Load, ALoneFileBringsOnlyWhatItRefersTo) {
    const ScratchFolder scratch({{"a.scene.json", holding(R"({"id": "b", "asset": "sub/b.container.json"})")},
                                 {"sub/b.container.json", holding(R"({"id": "c", "asset": "c.sprite.json"})")},
                                 {"c.sprite.json", "{}"},
                                 {"other.scene.json", "{oops"}});
    EXPECT_THAT(documents_of(*load_lone_asset(ProjectFolder(scratch.path()), "a.scene.json")),
                ElementsAre(testing::Key("a.scene.json"), testing::Key("c.sprite.json"), testing::Key("project.json"),
                            testing::Key("sub/b.container.json")));
}

} // namespace
} // namespace pinwheel
