#include "agent/chat/chat.h"
#include "agent/chat/permissions.h"
#include "agent/chat/speech.h"
#include "agent/editor_assistant.h"
#include "editor/editor_rig.h"
#include "platform/clock.h"
#include "player/screen/live_play.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinwheel::agent {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* slow = "function on_update(self) self.owner.x = self.owner.x + 1 end\n";

/// Opens a session, and then does a turn for each prompt.
constexpr std::string_view agent_start = R"(
answer() { id=$((id + 1)); echo "{\"jsonrpc\": \"2.0\", \"id\": $id, \"result\": $1}"; }
done_() { answer '{"stopReason": "end_turn"}'; }
pace() { echo "function on_update(self) self.owner.x = self.owner.x + $1 end" > walk.lua; }
say() { echo "{\"method\": \"session/update\", \"params\": {\"update\": {\"sessionUpdate\": \"agent_message_chunk\", \"content\": {\"text\": \"$1\"}}}}"; }
echo 'A banner'
read -r line; answer '{"protocolVersion": 1}'
read -r line; answer '{"sessionId": "s"}'
)";

class Chatting : public testing::Test {
protected:
    void ask(const std::string& turn) {
        const std::string script = std::string(agent_start) + "while read -r line; do " + turn + "; done\n";
        settings.command(Role::agent) = "sh '" + home.write("agent.sh", script) + "'";
        chat.send("faster");
    }
    /// The chat's own clock stands still meanwhile.
    void wait_until(const std::function<bool()>& holds) {
        for (const double end = monotonic_seconds() + 60; !holds(); sleep_seconds(0.002)) {
            ASSERT_LT(monotonic_seconds(), end) << said();
            chat.advance(now);
            session->keep_in_step(monotonic_seconds());
        }
    }
    void wait_for_end() {
        wait_until([&] { return !chat.is_busy(); });
    }
    void wait_for_words(const std::string& words) {
        wait_until([&] { return said().find(words) != std::string::npos; });
    }
    std::string said() const {
        std::string text;
        for (const Remark& remark : chat.conversation().remarks()) {
            text += remark.text + '\n';
        }
        return text;
    }
    /// Of the game that is playing, in pixels a tick.
    double pace() {
        session->settle();
        Recording& recording = session->live_play()->recording();
        const auto x = [&] { return recording.world().get<Position>(recording.scene().find("hero")).x; };
        const double before = x();
        recording.play({});
        return x() - before;
    }
    void SetUp() override {
        session->play();
        ASSERT_EQ(pace(), 1);
    }

    ScratchFolder home;
    ScratchFolder project{project_with(
        {{"walk.lua", slow},
         {"main.scene.json",
          scene_with(R"({"id": "hero", "type": "sprite"}, {"id": "legs", "parent": "hero", "asset": "walk.lua"})")}})};
    std::unique_ptr<Session> session = std::move(*Session::load(project.path()));
    ChatSettings settings;
    Chat chat{*session, settings};
    double now = 0;
};

TEST_F(Chatting, NothingReachesTheGameBeforeTheTurnEndsAndAllIsOneUndoStep) {
    const std::string gate = home.path("gate");
    ask("pace 3; echo 'x = 1' > new.lua; say Half; until [ -e '" + gate + "' ]; do sleep 0.01; done; pace 5; done_");
    wait_for_words("Half");
    ASSERT_TRUE(session->save());
    EXPECT_EQ(pace(), 1);
    home.write("gate", "");
    wait_for_end();
    EXPECT_EQ(pace(), 5);
    EXPECT_EQ(chat.take_last_words(), "Half");

    session->undo();
    EXPECT_EQ(pace(), 1);
    ASSERT_TRUE(session->save());
    EXPECT_EQ(project.read("walk.lua"), slow);
    EXPECT_FALSE(project.files().contains("new.lua"));
    session->redo();
    EXPECT_EQ(pace(), 5);
    session->stop();
    ASSERT_TRUE(session->save());
    EXPECT_THAT(session->unkept_files(), ElementsAre());
    EXPECT_THAT(project.read("walk.lua"), HasSubstr("+ 5"));
}

TEST_F(Chatting, ErrorsGoBackOnlySoOftenAndThenTheTurnIsTakenBack) {
    ask("printf '%s\\n' \"$line\" >> '" + home.path("heard") + "'; pace nil; done_");
    wait_for_end();
    const std::string heard = home.read("heard");
    EXPECT_EQ(std::ranges::count(heard, '\n'), 1 + Chat::most_repairs);
    EXPECT_THAT(heard, HasSubstr("walk.lua:1:"));
    EXPECT_THAT(said(), AllOf(HasSubstr("could not mend"), HasSubstr("taken back")));
    EXPECT_EQ(pace(), 1);
    EXPECT_EQ(project.read("walk.lua"), slow);
    EXPECT_THAT(project.read(".pinwheel/taken-back/walk.lua"), HasSubstr("nil"));
}

TEST_F(Chatting, AnErrorThatOnlyThisPlayWouldMeetGoesBackToo) {
    for (int tick = 0; tick < 500; ++tick) {
        session->live_play()->recording().play({});
    }
    ask("if [ $id = 2 ]; then pace '(game.frame() < 400 and 2)'; else pace 2; fi; done_");
    wait_for_end();
    EXPECT_THAT(said(), HasSubstr("Sent back to the agent:\nwalk.lua:1:"));
    EXPECT_EQ(pace(), 2);
}

TEST_F(Chatting, ABrokenTapeGoesBackToo) {
    ask("mkdir -p tests; if [ $id = 2 ]; then echo '['; else echo '[]'; fi > tests/a.tape.json; done_");
    wait_for_end();
    EXPECT_THAT(said(), HasSubstr("Sent back to the agent:\ntests/a.tape.json:"));
    EXPECT_EQ(project.read("tests/a.tape.json"), "[]\n");
}

TEST_F(Chatting, AnAgentThatCrashesLeavesTheProjectAsItWas) {
    const auto before = project.read("main.scene.json");
    project.write("tests/a.tape.json", "[]");
    project.write("notes.md", "Mine");
    ask("pace 5; rm project.json tests/a.tape.json; echo Theirs > notes.md; echo 'Out of memory' >&2; exit 3");
    wait_for_end();
    EXPECT_THAT(said(), AllOf(HasSubstr("Out of memory"), HasSubstr("taken back")));
    EXPECT_EQ(pace(), 1);
    EXPECT_EQ(project.read("walk.lua"), slow);
    EXPECT_EQ(project.read("main.scene.json"), before);
    EXPECT_EQ(project.read("tests/a.tape.json") + project.read("notes.md"), "[]Mine");
    EXPECT_TRUE(Session::load(project.path()));
    ask("pace 7; done_");
    wait_for_end();
    EXPECT_EQ(pace(), 7);
}

TEST_F(Chatting, AnAgentThatHangsIsEndedByStopOrByItsSilence) {
    for (const bool stops : {true, false}) {
        chat.start_over();
        ask("trap '' TERM; pace 5; say Hm; sleep 1000");
        wait_for_words("Hm");
        if (stops) {
            chat.cancel();
            chat.advance(now);
        }
        EXPECT_TRUE(chat.is_busy());
        now += 1 + (stops ? AgentLink::cancel_patience : AgentLink::silence_patience);
        wait_for_end();
        EXPECT_THAT(said(), HasSubstr("has been ended"));
        EXPECT_EQ(project.read("walk.lua"), slow);
    }
}

TEST_F(Chatting, WhatTheUserWritesDuringATurnOutlastsItsFailure) {
    ask("pace 5; say Hm; sleep 1000");
    wait_for_words("Hm");
    session->write_script("walk.lua", "-- Mine");
    session->end_gesture();
    session->settle();
    chat.finish();
    EXPECT_EQ(project.read("walk.lua"), "-- Mine");
}

TEST_F(Chatting, TheConversationIsKeptWithTheProject) {
    ask("say 'All '; say done; done_");
    wait_for_end();
    const Conversation again = Conversation::load(project.path());
    EXPECT_THAT(names_of(again.remarks(), &Remark::text), ElementsAre("faster", "All done"));
    EXPECT_EQ(again.session, "s");
}

TEST(Permissions, OnlyOurToolsAndTheProjectsOwnFilesAreGranted) {
    const ScratchFolder outside;
    const ScratchFolder project(Files{{"a.lua", ""}});
    std::filesystem::create_directory_symlink(outside.path(), project.path("out"));
    std::filesystem::create_symlink(outside.path("new"), project.path("dangling"));
    const auto grants = [&](const std::string& call) { return is_granted(project.path(), *parse_json(call, {})); };
    const auto on = [&](const std::string& kind, const std::string& path) {
        return grants(R"({"kind": ")" + kind + R"(", "locations": [{"path": ")" + path + "\"}]}");
    };
    EXPECT_TRUE(on("edit", project.path("new/b.lua")) && on("delete", "a.lua") && on("search", project.path()));
    EXPECT_TRUE(on("read", ".schemas/scene.schema.json"));
    for (const std::string& path :
         {outside.path("x"), project.path() + "2/x", project.path(), std::string("../x"), std::string("out/x"),
          std::string("out/../x"), std::string("dangling"), std::string("~/x"), std::string(".git/hooks/x"),
          std::string(".schemas/x"), std::string()}) {
        EXPECT_FALSE(on("edit", path)) << path;
    }
    EXPECT_FALSE(on("execute", "a.lua") || on("fetch", "a.lua") || grants(R"({"kind": "edit"})"));
    EXPECT_FALSE(grants(R"({"kind": "edit", "locations": [{"path": "a.lua"}], "rawInput": {"file_path": "../x"}})"));

    for (const std::string title : {"mcp__pinwheel__edit", "pinwheel: run", "check (pinwheel MCP Server)"}) {
        EXPECT_TRUE(grants(R"({"kind": "other", "title": ")" + title + "\"}")) << title;
        EXPECT_FALSE(grants(R"({"kind": "execute", "title": ")" + title + "\"}")) << title;
    }
    EXPECT_FALSE(grants(R"({"title": "mcp__other__edit"})") ||
                 grants(R"({"title": "pinwheel check", "rawInput": {"command": "x"}})"));
}

TEST(Speech, ACommandIsSplitWithNoShell) {
    EXPECT_THAT(*split_command(R"( a "b c"d '"' $HOME;* "")"), ElementsAre("a", "b cd", "\"", "$HOME;*", ""));
    EXPECT_FALSE(split_command("a 'b"));
}

TEST(Speech, AReplyReachesTheReaderAsData) {
    const ScratchFolder home;
    ChatSettings settings;
    settings.command(Role::reader) = "tee '" + home.path("read") + "'";
    const std::string words = "--help \"; touch " + home.path("run") + " $(exit)";
    Narrator narrator;
    ASSERT_TRUE(narrator.say(words, settings));
    for (const double end = monotonic_seconds() + 60; home.read("read").empty() && monotonic_seconds() < end;) {
        ASSERT_TRUE(narrator.advance());
        sleep_seconds(0.002);
    }
    EXPECT_EQ(home.files(), (Files{{"read", words + '\n'}}));
}

TEST(ChatPanel, SaysWhenTheAgentIsNotInstalledAndIsRememberedAsOpen) {
    EditorRig rig({}, 1, make_assistant);
    rig.press("KeyJ", {.control = true});
    rig.click("Chat settings");
    rig.fill("Agent/Command", "no-such-agent --acp");
    rig.click("Chat settings");
    EXPECT_TRUE(rig.shows("No agent to talk to"));
    EXPECT_THAT(rig.home.read("chat.json"), HasSubstr("no-such-agent --acp"));
    rig.fill("Message", "hello");
    rig.run_frames();
    EXPECT_THAT(rig.project.read(".pinwheel/chat.json"), AllOf(HasSubstr("is not installed"), Not(HasSubstr("--acp"))));

    rig.restart();
    ASSERT_TRUE(rig.editor().open(rig.project.path()));
    rig.run_frames();
    EXPECT_TRUE(rig.shows("Chat/hello"));
}

} // namespace
} // namespace pinwheel::agent
