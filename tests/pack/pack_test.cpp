#include "pack/game_pack.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Archive sample = {{"empty", ""}, {"a/ü.txt", std::string(5000, 'x')}, {"short", "PK\5\6"}};

TEST(Zip, GivesBackWhatWasPutInEvenBehindAProgram) {
    const std::string zip = *write_zip(sample);
    EXPECT_LT(zip.size(), 500);
    EXPECT_EQ(*read_zip(zip), sample);
    EXPECT_EQ(*read_zip("\177ELF PK\5\6" + zip), sample);
    EXPECT_EQ(*read_zip(*write_zip({})), Archive());
}

TEST(Zip, DamageNeverGivesOtherContent) {
    const std::string zip = *write_zip(sample);
    for (std::size_t at = 0; at < zip.size(); ++at) {
        EXPECT_FALSE(read_zip(zip.substr(0, at))) << at;
        for (const int bit : {0, 4}) {
            std::string damaged = zip;
            damaged[at] = static_cast<char>(damaged[at] ^ (1 << bit));
            const Result<Archive> read = read_zip(damaged);
            for (const auto& [path, bytes] : read ? *read : Archive()) {
                EXPECT_THAT(sample, testing::Contains(testing::Pair(testing::_, bytes))) << at;
            }
        }
    }
}

TEST(Zip, NoPathLeadsOutside) {
    for (const char* path : {"../x", "/x", "a/../../x", "a\\x"}) {
        EXPECT_THAT(read_zip(*write_zip({{path, "text"}})).problem().message, HasSubstr("leads outside"));
    }
}

std::vector<std::string> spare_with(const std::string& script) {
    const Project project = project_of({{"main.scene.json", holding(R"({"id": "a", "asset": "a.lua"})")},
                                        {"a.lua", script},
                                        {"lib/two.lua", ""},
                                        {"coin1.sprite.json", "{}"}});
    const Project unpacked = *unpack_game(game_files(project));
    std::vector<std::string> missing;
    for (const auto& [path, asset] : project.assets) {
        if (unpacked.find(path) == nullptr) {
            missing.push_back(path);
        }
    }
    return missing;
}

TEST(GamePack, LeavesOutOnlyWhatNoLogicCouldName) {
    EXPECT_THAT(spare_with("print('hello')"), ElementsAre("coin1.sprite.json", "lib/two.lua"));
    EXPECT_THAT(spare_with("require 'lib.two'"), ElementsAre("coin1.sprite.json"));
    for (const char* script : {"game.spawn('coin' .. n .. ending)", "game.spawn(name .. '.sprite.json')",
                               "require('lib.' .. name)", "game.spawn(('coin%d.sprite.json'):format(n))"}) {
        EXPECT_THAT(spare_with(script), IsEmpty()) << script;
    }
}

} // namespace
} // namespace pinwheel
