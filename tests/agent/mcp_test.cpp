#include "agent/mcp_server.h"
#include "editor/ui_rig.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinwheel::agent {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* walk = R"(vars = { speed = 60 }
function on_update(self, dt)
  if input.down("right") then self.owner.x = self.owner.x + self.speed / 60 end
  if self.owner.x >= 100 then game.win() end
end
)";

class Mcp : public testing::Test {
protected:
    Json ask(const std::string& method, const std::string& params) {
        return server.answer(R"({"jsonrpc": "2.0", "id": 7, "method": ")" + method + R"(", "params": )" + params + "}");
    }
    static std::string meta(const std::string& revision = "2026-07-28") {
        return R"("_meta": {"io.modelcontextprotocol/clientCapabilities": {}, "io.modelcontextprotocol/protocolVersion": ")" +
               revision + "\"}";
    }
    /// Its text, which starts with `!` if it has failed.
    std::string call(const std::string& tool, const std::string& arguments = "{}") {
        const Json result = ask("tools/call", "{" + meta() + R"(, "name": ")" + tool + R"(", "arguments": )" +
                                                  arguments + "}")["result"];
        return (result["isError"].boolean(true) ? "!" : "") + std::string(result["content"].item(0)["text"].text());
    }
    std::string edit(const std::string& edits) { return call("edit", R"({"edits": [)" + edits + "]}"); }
    std::string step(const std::string& arguments) {
        game = game.empty() ? call("step").substr(5, 10) : game;
        return call("step", R"({"probe": ["Hero"], "game": )" + game + ", " + arguments + "}");
    }

    ScratchFolder project{project_with({{"walk.lua", walk},
                                        {"coin.container.json", holding(R"({"id": "face", "type": "sprite"})")},
                                        {"main.scene.json", holding(R"({"id": "cam", "type": "camera"},
        {"id": "hero", "name": "Hero", "type": "sprite"}, {"id": "legs", "parent": "hero", "asset": "walk.lua"},
        {"id": "c1", "asset": "coin.container.json"})")}})};
    McpServer server{project.path()};
    std::string game;
};

TEST_F(Mcp, AStatelessRequestNeedsItsRevisionAndCapabilities) {
    const Json found = ask("server/discover", "{" + meta() + "}")["result"];
    EXPECT_EQ(found["supportedVersions"].item(0), Json("2026-07-28"));
    EXPECT_EQ(found["resultType"], Json("complete"));
    EXPECT_EQ(ask("tools/list", "{}")["error"]["code"], Json(-32602));
    const Json refusal = ask("tools/list", "{" + meta("2099-01-01") + "}")["error"];
    EXPECT_EQ(refusal["code"], Json(-32022));
    EXPECT_EQ(refusal["data"]["supported"], found["supportedVersions"]);
}

TEST_F(Mcp, AnEarlierClientGetsItsOwnRevisionOrTheLastOfThose) {
    EXPECT_EQ(ask("initialize", R"({"protocolVersion": "2024-11-05"})")["result"]["protocolVersion"],
              Json("2024-11-05"));
    EXPECT_EQ(ask("initialize", R"({"protocolVersion": "2026-07-28"})")["result"]["protocolVersion"],
              Json("2025-11-25"));
    const Json list = ask("tools/list", "{}")["result"];
    EXPECT_EQ(list["tools"].items().size(), 10U);
    EXPECT_EQ(list.find("resultType"), nullptr);
    EXPECT_LT(json_line(list).size(), 12'000U);
}

TEST_F(Mcp, ABadRequestGetsAProtocolError) {
    const auto code = [&](const std::string& line) { return server.answer(line)["error"]["code"].number(); };
    EXPECT_EQ(code("{nonsense"), -32700);
    EXPECT_EQ(code(std::string(100'000, '[')), -32700);
    for (const char* line :
         {"[]", "3", R"({"jsonrpc": "2.0", "id": null, "method": "ping"})", R"({"id": 1, "method": "ping"})"}) {
        EXPECT_EQ(code(line), -32600) << line;
    }
    EXPECT_EQ(ask("fly", "{" + meta() + "}")["error"]["code"], Json(-32601));
    EXPECT_EQ(ask("tools/call", "{" + meta() + R"(, "name": "fly"})")["error"]["code"], Json(-32602));
    EXPECT_EQ(ask("tools/call", "{" + meta() + R"(, "name": "run", "arguments": 3})")["error"]["code"], Json(-32602));
    EXPECT_TRUE(server.answer(R"({"jsonrpc": "2.0", "method": "notifications/whatever"})").is_null());
    EXPECT_EQ(call("check"), "0 errors, 0 warnings\n");
}

TEST_F(Mcp, WrongArgumentsAreExplained) {
    EXPECT_THAT(call("run", R"({"tiks": 3})"), AllOf(StartsWith("!"), HasSubstr(R"(did you mean "ticks"?)")));
    EXPECT_THAT(call("run", R"({"ticks": 1.5})"), HasSubstr("expected a whole number"));
    EXPECT_THAT(call("run", R"({"input": [{"press": "rihgt"}]})"), HasSubstr(R"(did you mean "right"?)"));
    EXPECT_THAT(call("step", R"({"game": "gone"})"), StartsWith("!the game"));
    EXPECT_THAT(step(R"("back_to": 5)"), StartsWith("!this game has been played only up to tick 0"));
    EXPECT_THAT(step(R"("until": {"state": "win"})"), StartsWith("!\"state\" is"));
    EXPECT_THAT(call("run", R"({"tape": "main.scene.json"})"), HasSubstr("expected a tape"));
    EXPECT_THAT(call("test"), StartsWith("!there is no such tape"));
    EXPECT_THAT(call("peek"), AllOf(StartsWith("!"), HasSubstr("nothing is running")));
}

TEST_F(Mcp, AGameStandsStillStopsAtAConditionAndGoesBack) {
    EXPECT_THAT(step(R"("input": [{"press": "right"}], "ticks": 10)"),
                HasSubstr("tick 10: Hero at [10, 0, 0], moving [60, 0, 0]"));
    const std::string at_ten = step(R"("ticks": 0)");
    EXPECT_THAT(at_ten, HasSubstr("tick 10: Hero at [10, 0, 0]"));
    EXPECT_THAT(step(R"("until": {"object": "Hero", "x": {"min": 25}})"), HasSubstr("is met.\ntick 25: Hero"));
    EXPECT_THAT(step(R"("until": {"state": "lost"})"), AllOf(HasSubstr("tick 100, won"), HasSubstr("is not met")));
    EXPECT_EQ(step(R"("back_to": 10)"), at_ten);
    EXPECT_THAT(step(R"("input": [{"f": 3, "release": "right"}], "ticks": 20)"),
                HasSubstr("tick 30: Hero at [12, 0, 0]"));
}

TEST_F(Mcp, FilesThatChangeReachAHeldGameUnlessTheyAreBroken) {
    step(R"("input": [{"press": "right"}], "ticks": 10)");
    project.write("walk.lua", "function on_update(self)\n  self.owner.x = = 1\nend");
    EXPECT_THAT(step(R"("ticks": 1)"), AllOf(StartsWith("!"), HasSubstr("walk.lua:2:"), HasSubstr("Hero at [11,")));
    project.write("walk.lua", "function on_update(self) self.owner.x = self.owner.x + 5 end");
    EXPECT_THAT(step(R"("ticks": 1)"), AllOf(Not(StartsWith("!")), HasSubstr("tick 12: Hero at [16,")));
}

TEST_F(Mcp, APlayIsKeptAsATestThatCanFail) {
    EXPECT_THAT(step(R"("input": [{"press": "right"}], "until": {"state": "won"}, "keep": "tests/a.tape.json")"),
                HasSubstr("Kept"));
    EXPECT_THAT(call("test"), StartsWith("1 passed, 0 failed"));
    EXPECT_THAT(step(R"("keep": "tests/a.tape.json")"), StartsWith("!there already is"));
    edit(R"({"path": "main.scene.json", "id": "legs", "set": {"props": {"speed": 30}}})");
    EXPECT_THAT(call("run", R"({"tape": "tests/a.tape.json"})"), AllOf(StartsWith("!"), HasSubstr("to be \"won\"")));
}

TEST_F(Mcp, AnEditSetsAddsAndRemovesAndIsReadBack) {
    EXPECT_THAT(edit(R"({"path": "main.scene.json", "id": "c1/face", "set": {"props": {"width": 7}}},
                        {"path": "main.scene.json", "id": "sun", "set": {"type": "sprite", "pos": [1, 2]}},
                        {"path": "main.scene.json", "id": "hero", "remove": true},
                        {"path": "walk.lua", "find": "= 60", "replace": "= 90"})"),
                AllOf(StartsWith("Written, with no new"), HasSubstr("\n1: vars = { speed = 90 }")));
    EXPECT_THAT(project.read("main.scene.json"), AllOf(HasSubstr("sun"), Not(HasSubstr("legs"))));
    EXPECT_THAT(call("inspect", R"({"object": "c1/face"})"), HasSubstr(R"("width": 7)"));
    EXPECT_EQ(project.read(".pinwheel/before-edit/walk.lua"), walk);
}

TEST_F(Mcp, AnEditThatFailsInAnyPartWritesNothing) {
    const auto before = project.files();
    const std::string fine = R"({"path": "notes.md", "text": "Hello"}, )";
    for (const auto& [wrong, reason] : std::vector<std::pair<std::string, std::string>>{
             {R"~({"path": "walk.lua", "find": "game.win()", "replace": "game.win("})~", "walk.lua:4:"},
             {R"({"path": "walk.lua", "find": "self.speed", "replace": "self.sped"})", "walk.lua:3:"},
             {R"({"path": "walk.lua", "find": "self", "replace": "x"})", "more than once"},
             {R"({"path": "walk.lua", "find": "fly", "replace": "x"})", "does not occur"},
             {R"({"path": "walk.lua", "remove": true})", "main.scene.json:"},
             {R"({"path": "project.json", "remove": true})", "cannot do without"},
             {R"({"path": "main.scene.json", "id": "heor", "set": {"pos": [1, 1]}})", "did you mean \"hero\""},
             {R"({"path": "main.scene.json", "id": "hero", "set": {"props": {"width": "wide"}}})", "expected a number"},
             {R"({"path": "tests/a.tape.json", "text": "[{}]"})", "a.tape.json:1:"}}) {
        EXPECT_THAT(edit(fine + wrong), AllOf(StartsWith("!"), HasSubstr(reason), HasSubstr("Nothing was written")));
        EXPECT_EQ(project.files(), before) << wrong;
    }
}

TEST_F(Mcp, AFileThatCannotBeMadeStopsTheWholeEditAndNoLaterOne) {
    project.write("notes", "");
    const auto before = project.files();
    for (const std::string& path :
         {std::string("notes/a.md"), std::string("a.md/b.md"), std::string(300, 'n') + ".md"}) {
        EXPECT_THAT(edit(R"({"path": "a.md", "text": "x"}, {"path": ")" + path + R"(", "text": "x"})"),
                    StartsWith("!"));
        EXPECT_EQ(project.files(), before);
    }
    EXPECT_THAT(edit(R"({"path": "a.md", "text": "x"})"), StartsWith("Written"));
}

TEST_F(Mcp, AFileWithAnErrorMayBeMendedBitByBitButNotWrecked) {
    project.write("walk.lua", "a = = 1\r\nb = 2\r\nc = = 3\r\nd(\r\n");
    EXPECT_THAT(edit(R"({"path": "walk.lua", "find": "= 1\nb = 2\nc = =", "replace": "1\nb = 2\nc ="})"),
                HasSubstr("Written, but"));
    EXPECT_EQ(project.read("walk.lua"), "a = 1\r\nb = 2\r\nc = 3\r\nd(\r\n");
    project.write("coin.container.json", holding(R"({"id": "face", "type": "sprite", "pos": "oops"})"));
    EXPECT_THAT(edit(R"({"path": "coin.container.json", "text": "{{{"})"), StartsWith("!Nothing was written"));
}

TEST_F(Mcp, AGraphsVariablesAreSetAndAddedByTheirIds) {
    project.write("a.behavior.json", R"({"variables": [{"id": "speed", "kind": "number"}]})");
    EXPECT_THAT(edit(R"({"path": "a.behavior.json", "id": "sped", "set": {"value": 2}})"),
                HasSubstr(R"(did you mean "speed"?)"));
    EXPECT_THAT(edit(R"({"path": "a.behavior.json", "id": "speed", "set": {"value": 2}},
                        {"path": "a.behavior.json", "id": "hp", "set": {"kind": "number"}})"),
                StartsWith("Written, with no new"));
    EXPECT_THAT(project.read("a.behavior.json"),
                AllOf(HasSubstr(R"("value": 2})"), HasSubstr("hp"), Not(HasSubstr("nodes"))));
}

TEST_F(Mcp, AnEditWithNoEffectSaysSo) {
    EXPECT_THAT(edit(R"({"path": "walk.lua", "find": "dt", "replace": "dt"})"), StartsWith("Nothing was written"));
    EXPECT_THAT(edit(R"({"path": "main.scene.json", "id": "legs", "set": {"props": {"sped": 1}}})"),
                AllOf(StartsWith("!Nothing"), HasSubstr("has no effect")));
    EXPECT_THAT(edit(R"({"path": "two.json", "text": "{}"})"), HasSubstr("passes this file over"));
}

TEST_F(Mcp, NothingOutsideTheProjectIsReadOrWritten) {
    const ScratchFolder outside(Files{{"secret.lua", "-- classified"}, {"a.tape.json", "[]"}});
    std::filesystem::create_directory_symlink(outside.path(), project.path("link"));
    std::filesystem::create_symlink(outside.path("secret.lua"), project.path("secret.lua"));
    project.write(".git/secret.lua", "-- classified");
    const auto before = outside.files();
    const std::string sibling = "../" + std::string(file_name(outside.path()));
    for (const std::string& folder :
         {outside.path() + '/', sibling + '/', std::string("link/"), std::string(".git/"), std::string()}) {
        const std::string path = R"("path": ")" + folder + "secret.lua\"";
        EXPECT_THAT(call("inspect", "{" + path + "}"), AllOf(StartsWith("!"), Not(HasSubstr("classified"))));
        EXPECT_THAT(edit("{" + path + R"(, "text": "x = 1"})"), StartsWith("!"));
        EXPECT_THAT(edit("{" + path + R"(, "remove": true})"), StartsWith("!"));
        EXPECT_THAT(call("run", R"({"tape": ")" + folder + "a.tape.json\"}"), StartsWith("!"));
    }
    EXPECT_EQ(outside.files(), before);
}

TEST_F(Mcp, ThePagesOfALongReplyAddUpToIt) {
    std::string notes;
    for (int line = 0; line < 900; ++line) {
        notes += line < 400 ? "\nёёёёёёёёёёёёёёёёёёёё" : "語語語語語語語語語語語語語語語語語語語語語語語語語";
    }
    project.write("notes.txt", notes + '\n');
    std::string whole;
    std::string page = call("inspect", R"({"path": "notes.txt"})");
    for (; page.ends_with(']'); page = call("more", R"({"cursor": )" + page.substr(page.size() - 11, 10) + "}")) {
        EXPECT_LE(page.size(), Pager::page_bytes);
        whole += page.substr(0, page.rfind('['));
    }
    EXPECT_GT(whole.size(), 4 * Pager::page_bytes);
    EXPECT_EQ(whole + page, notes + '\n');
}

} // namespace
} // namespace pinwheel::agent
