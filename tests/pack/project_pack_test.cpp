#include "pack/project_pack.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

Result<FileChanges> unpacked(const Archive& files) {
    return read_project_zip(*write_zip(files));
}

TEST(ProjectZip, TakesTheOutermostProjectWithoutWhatIsHidden) {
    const Result<FileChanges> files = unpacked({{"__MACOSX/project.json", ""},
                                                {"Read me.txt", ""},
                                                {"a/game/project.json", "{}"},
                                                {"a/game/.git/config", ""},
                                                {"a/game/.pinwheel/saving/journal.json", ""},
                                                {"a/game/old/project.json", "{}"}});
    EXPECT_THAT(*files, ElementsAre(Key("old/project.json"), Key("project.json")));
}

TEST(ProjectZip, SaysWhatIsWrongWithAnother) {
    EXPECT_THAT(unpacked({{"a.png", ""}}).problem().message, HasSubstr("no project.json"));
    EXPECT_THAT(unpacked({{"game.data", ""}}).problem().message, HasSubstr("an exported game"));
    for (const std::string& path : {std::string("project.json/a"), std::string(300, 'x'), std::string("\x84.lua")}) {
        EXPECT_THAT(unpacked({{"project.json", "{}"}, {path, ""}}).problem().message, HasSubstr("cannot unpack"));
    }
}

TEST(ProjectZip, HoldsEveryFileThatIsNotHidden) {
    const ScratchFolder folder({{"project.json", "{}"}, {"tests/a.tape.json", "[]"}, {".git/config", ""}});
    EXPECT_THAT(*project_files(ProjectFolder(folder.path())),
                ElementsAre(Key("project.json"), Key("tests/a.tape.json")));
}

} // namespace
} // namespace pinwheel
