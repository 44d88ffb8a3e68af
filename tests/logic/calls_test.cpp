#include "playing.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string counter = graph(R"({"id": "s", "type": "start", "ports": {"by": "number"}, "next": {"then": "add"}},
    {"id": "sum", "type": "add", "in": {"a": {"from": "add.n"}, "b": {"from": "s.by"}}},
    {"id": "add", "type": "variables", "get": ["n"], "set": ["n"], "in": {"n": {"from": "sum.result"}}, "next": {"then": "e"}},
    {"id": "e", "type": "end", "ports": {"n": "number"}, "in": {"n": {"from": "add.n"}}},)" +
                                      on("update", "never") + say("never", "own event"),
                                  R"({"id": "n", "kind": "number", "value": 100})");

std::string call(const std::string& id, const std::string& behavior, const std::string& rest = "") {
    return fmt::format(R"({{"id": "{}", "type": "run_behavior", "behavior": "{}.behavior.json", {}}},)", id, behavior,
                       rest);
}

TEST(Calls, EachStartsWithFreshVariablesAndOnlyFromStart) {
    Playing playing(
        actor("hero"),
        {{"b.behavior.json", counter},
         {"a.behavior.json", graph(on("update", "loop") +
                                   R"({"id": "loop", "type": "repeat", "in": {"count": 2}, "next": {"body": "c"}},)" +
                                   call("c", "b", R"("in": {"by": {"from": "loop.index"}}, "next": {"then": "say"})") +
                                   say("say", "<c.n"))}});
    EXPECT_EQ(playing.tick(2), "100 101 100 101");
}

TEST(Calls, OneNodeSwapsACallsVariablesAndItActsOnTheCallersOwner) {
    const std::string swap =
        graph(R"({"id": "s", "type": "start", "next": {"then": "v"}},
        {"id": "v", "type": "variables", "get": ["p", "q"], "set": ["p", "q"], "in": {"p": {"from": "v.q"}, "q": {"from": "v.p"}}, "next": {"then": "put"}},
        {"id": "put", "type": "set_position", "in": {"x": {"from": "v.p"}, "y": {"from": "v.q"}}})",
              R"({"id": "p", "kind": "number", "value": 1}, {"id": "q", "kind": "number", "value": 2})");
    for (const VmMode mode : {VmMode::one_at_a_time, VmMode::blocks}) {
        Playing playing(actor("hero"),
                        {{"b.behavior.json", swap}, {"a.behavior.json", graph(on("update", "c") + call("c", "b"))}},
                        mode);
        playing.tick(2);
        EXPECT_EQ(playing.position("hero").x * 10 + playing.position("hero").y, 21);
    }
}

TEST(Calls, ACallDrawsItsOwnRandomNumbersAndLeavesTheCallersAlone) {
    const std::string dice =
        graph(R"({"id": "s", "type": "start", "next": {"then": "loop"}}, {"id": "r", "type": "random"},
        {"id": "loop", "type": "repeat", "in": {"count": 1}, "next": {"done": "e"}},
        {"id": "e", "type": "end", "ports": {"r": "number"}, "in": {"r": {"from": "r.value"}}})");
    Playing playing(
        actor("hero"),
        {{"b.behavior.json", dice},
         {"a.behavior.json", graph(on("start", "before") + R"({"id": "r", "type": "random"},)" +
                                   say("before", "<r.value", "c") + call("c", "b", R"("next": {"then": "inner"})") +
                                   say("inner", "<c.r", "after") + say("after", "<r.value"))}});
    playing.game().tick();
    const std::vector<std::string> log = playing.game().take_log();
    EXPECT_NE(log.at(0), log.at(1));
    EXPECT_EQ(log.at(0), log.at(2));
}

TEST(Calls, RecursionIsRefusedAtTheNodeWithItsCycle) {
    const std::string start = R"({"id": "s", "type": "start", "next": {"then": "c"}},)";
    EXPECT_THAT(faults_in({{"a.behavior.json", graph(start + call("c", "b"))},
                           {"b.behavior.json", graph(start + call("c", "a"))}}),
                ElementsAre(HasSubstr(R"(node "c": in b.behavior.json, at "c": a would run itself: a → b → a)"),
                            HasSubstr("b → a → b")));
}

TEST(Calls, OneThatCannotDoAnythingSaysSoAndTheFlowGoesOn) {
    const Files files = {
        {"b.behavior.json", graph("")},
        {"a.behavior.json", graph(on("start", "c") + call("c", "b", R"("next": {"then": "say"})") + say("say", "on"))}};
    EXPECT_THAT(faults_in(files), ElementsAre(HasSubstr("b has no Start node")));
    EXPECT_EQ(Playing(actor("hero"), files).tick(), "on");
}

TEST(Calls, ErrorsNameTheNodeInTheFileThatHasIt) {
    const std::string start = R"({"id": "s", "type": "start", "next": {"then": "bad"}},)";
    const std::string caller = graph(on("start", "c") + call("c", "b"));
    EXPECT_THAT(
        faults_in({{"a.behavior.json", caller}, {"b.behavior.json", graph(start + R"({"id": "bad", "type": "lgo"})")}}),
        ElementsAre(HasSubstr("b.behavior.json has errors"), HasSubstr(R"(did you mean "log"?)")));
    Playing playing(actor("hero"), {{"a.behavior.json", caller},
                                    {"b.behavior.json", graph(start + R"({"id": "bad", "type": "spawn"})")}});
    playing.tick();
    EXPECT_THAT(playing.errors(), ElementsAre(HasSubstr(R"(b.behavior.json:1: node "bad")")));
}

TEST(Calls, CallsThatMultiplyWithoutEndAreAnErrorAndNoHang) {
    Files files;
    for (int level = 0; level < 24; ++level) {
        const std::string below = fmt::format("l{}", level + 1);
        files[fmt::format("l{}.behavior.json", level)] = graph(
            R"({"id": "s", "type": "start", "next": {"then": "one"}},)" +
            (level == 23 ? say("one", "x") : call("one", below, R"("next": {"then": "two"})") + call("two", below)));
    }
    const Project project = project_of(files);
    EXPECT_THAT(described(diagnose(project, *project.find("l0.behavior.json"))), ElementsAre(HasSubstr("too large")));
}

} // namespace
} // namespace pinwheel
