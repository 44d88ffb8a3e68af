#include "model/check.h"
#include "model/edit/asset_edits.h"
#include "model/files/store.h"
#include "model/script/script.h"
#include "support/project_of.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

std::string variables_of(const std::string& source) {
    std::string text;
    for (const Property& variable : project_of({{"a.lua", source}}).find("a.lua")->variables()) {
        text += variable.name + ' ' + std::string(kind_info(variable.kind).name) + ' ' +
                json_line(variable.default_value()) + ';';
    }
    return text;
}

TEST(Script, DeclaresTheVariablesThatAreSpelledOut) {
    EXPECT_EQ(variables_of(R"(-- vars = {no = 1}
        local FAST <const> = 0x10 * 2
        local function f() vars = {inner = 1} end
        vars = {speed = -(FAST + 1e1) / 2, ["title"] = 'a\65\n', long = [[x]]; on = true, tint = color "#ff0000",
                items = {1, asset("a.png")}, stats = {hp = 3}, none = {}})"),
              R"(speed number -21;title text "aA\n";long text "x";on boolean true;tint color "#ff0000";)"
              R"(items list [1, {"$asset": "a.png"}];stats struct {"hp": 3};none list [];)");
}

TEST(Script, GuessesAtNoValue) {
    EXPECT_EQ(
        variables_of(
            "local a = 2 ^ 3 local b = 1 b = f() local c = 1 or 2\n"
            "vars = {a = a, b = b, c = c, d = 1 .. 2, e = math.random(1, 2), f = function() end, g = {{1}}, last = 1}"),
        "last number 1;");
    const Project project = project_of({{"main.scene.json", holding(R"({"id": "c", "type": "camera"})")},
                                        {"a.lua", "vars = {\nn = f(),\ntint = color('red'),\nowner = 1}"}});
    EXPECT_THAT(described(check_project(project)),
                testing::ElementsAre(testing::StartsWith("a.lua:2: warning: only this script sees"),
                                     testing::HasSubstr("a.lua:3: "), testing::HasSubstr("a.lua:4: ")));
}

TEST(Script, AnyBeginningOfOneCanBeRead) {
    const std::string whole =
        "local s = [==[a]==] --[[b]] vars = {a = {'c\\x41\\z \\'', -1e-3}, [\"b\"] = color(\"#\")} require('m')";
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        const Project project = project_of({{"a.lua", whole.substr(0, size)}});
        EXPECT_EQ(write_document(*project.find("a.lua")), whole.substr(0, size));
        EXPECT_LE(references_in(*project.find("a.lua")).size(), 1);
    }
}

TEST(Script, FollowsWhatItNamesWhenThatMoves) {
    Project project = project_of(
        {{"a.lua", "-- 'coin.sprite.json'\r\nspawn('coin.sprite.json') require \"util\" require('util.lua')"},
         {"coin.sprite.json", "{}"},
         {"util.lua", ""}});
    History history(project);
    Transaction transaction(history, "Move");
    ASSERT_TRUE(move_assets(transaction, {{"coin.sprite.json", "it's.sprite.json"}, {"util.lua", "lib/tools.lua"}}));
    EXPECT_EQ(project.find("a.lua")->source,
              "-- 'coin.sprite.json'\r\nspawn('it\\'s.sprite.json') require \"lib.tools\" require('lib/tools.lua')");
    EXPECT_EQ(uses_of(project, "lib/tools.lua").at(0).count, 2);
}

TEST(Script, AnEmptyOneIsStillAFile) {
    const ScratchFolder folder({{"project.json", R"({"format": 1})"}, {"a.lua", "x = 1"}});
    ProjectStore store(folder.path());
    Problems warnings;
    Project project = *store.load(warnings);
    project.put(make_asset("a.lua"));
    ASSERT_TRUE(store.save(project));
    EXPECT_EQ(folder.files().at("a.lua"), "");
}

} // namespace
} // namespace pinwheel
