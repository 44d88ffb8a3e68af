#include "player/screen/saved_game.h"
#include "support/project_of.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Saved : public testing::Test {
protected:
    ScratchFolder folder;
    Problems warnings;
    const ValueStore best = *ValueStore::read(Json::object({{"best", 12}}));

    SavedGame open(const std::string& name = "saved.json") { return {folder.path(name), warnings}; }
};

TEST_F(Saved, WhatOnePlayKeepsTheNextFinds) {
    EXPECT_EQ(open("games/one/saved.json").keep(best), std::nullopt);
    EXPECT_TRUE(open("games/one/saved.json").values() == best);
    EXPECT_TRUE(warnings.empty());
    EXPECT_EQ(folder.files().size(), 1);
}

TEST_F(Saved, APlayThatSavesNothingWritesNothing) {
    open().keep({});
    EXPECT_TRUE(folder.files().empty());
}

TEST_F(Saved, EachDamagedOneIsSetAsideAndReported) {
    for (const std::string damaged : {R"({"format": 1, "values": {"be)", R"({"format": 1, "values": 3})"}) {
        folder.write("saved.json", damaged);
        SavedGame saved = open();
        EXPECT_TRUE(saved.values() == ValueStore());
        saved.keep(best);
        EXPECT_EQ(folder.read("saved.json.damaged-" + std::to_string(warnings.size())), damaged);
    }
    EXPECT_THAT(described(warnings), ElementsAre(HasSubstr("set aside as saved.json.damaged-1"),
                                                 HasSubstr("set aside as saved.json.damaged-2")));
}

TEST_F(Saved, OneFromANewerVersionIsLeftAlone) {
    folder.write("saved.json", R"({"format": 2})");
    open().keep(best);
    EXPECT_EQ(folder.read("saved.json"), R"({"format": 2})");
    EXPECT_THAT(described(warnings), ElementsAre(HasSubstr("newer")));
}

TEST_F(Saved, AFailureIsReportedOnceAndTheNextChanceIsTaken) {
    SavedGame saved = open("games/saved.json");
    folder.write("games", "in the way");
    EXPECT_TRUE(saved.keep(best));
    EXPECT_FALSE(saved.keep(best));
    std::filesystem::remove(folder.path("games"));
    saved.keep(best);
    EXPECT_THAT(folder.read("games/saved.json"), HasSubstr("12"));
}

} // namespace
} // namespace pinwheel
