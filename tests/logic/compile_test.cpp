#include "logic/compiler/compile.h"
#include "playing.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* two_variables = R"({"id": "vy", "kind": "number"}, {"id": "word", "kind": "text"})";

struct Compiled {
    std::string listing;
    std::vector<std::string> problems;

    explicit Compiled(const std::string& nodes) {
        const Project project = project_of({{"a.behavior.json", graph(nodes, two_variables)}});
        SymbolTable symbols;
        Problems found;
        listing = disassemble(compile(read_graph(project, *project.find("a.behavior.json")), symbols, found), symbols);
        problems = described(found);
    }
};

const std::string update = R"({"id": "update", "type": "on_update", "next": {"then": "a"}},)";

TEST(Compiler, FoldsConstantsAndKeepsABranchsWorkInsideIt) {
    EXPECT_EQ(Compiled(update + R"(
        {"id": "a", "type": "move", "in": {"dy": {"from": "v.vy"}, "dt": {"from": "half.result"}}, "next": {"then": "b"}},
        {"id": "half", "type": "divide", "in": {"a": 1, "b": 2}},
        {"id": "v", "type": "variables", "get": ["vy"]},
        {"id": "fast", "type": "expression", "formula": "vy > 2 * 50"},
        {"id": "b", "type": "branch", "in": {"condition": {"from": "fast.result"}}, "next": {"true": "c"}},
        {"id": "back", "type": "expression", "formula": "-vy"},
        {"id": "c", "type": "variables", "set": ["vy"], "in": {"vy": {"from": "back.result"}}})")
                  .listing,
              R"(update: in blocks
     r6 = vy
     r7 = multiply r6, 0.5
     r8 = owner.y
     r9 = add r8, r7
     owner.y = r9
     r6 = vy
     r7 = greater r6, 100
     jump 11 unless r7
     r6 = vy
     r7 = negate r6
     vy = r7
 11: end
)");
}

TEST(Compiler, FlowsThatMeetShareTheirCodeAndStillOnlyJumpForwards) {
    std::string nodes = update + R"({"id": "up", "type": "expression", "formula": "vy > 0"},)";
    for (std::string id = "a"; id.size() <= 40; id += 'a') {
        nodes += R"({"type": "branch", "in": {"condition": {"from": "up.result"}}, "id": ")" + id +
                 R"(", "next": {"true": "set)" + id + R"(", "false": "a)" + id + R"("}},
                 {"type": "variables", "set": ["vy"], "id": "set)" +
                 id + R"(", "next": {"then": "a)" + id + "\"}},";
    }
    const Compiled compiled(nodes + R"({"type": "sequence", "id": ")" + std::string(41, 'a') + "\"}");
    EXPECT_THAT(compiled.listing, StartsWith("update: in blocks"));
    EXPECT_LT(std::ranges::count(compiled.listing, '\n'), 40 * 5);
}

TEST(Compiler, SaysWhyInstancesMustRunOneAtATime) {
    const std::string other = R"({"id": "other", "type": "find", "in": {"name": "x"}},
        {"id": "theirs", "type": "properties", "get": ["x", "y"], "in": {"object": {"from": "other.object"}}},)";
    const auto verdict = [&](const std::string& node) {
        const std::string listing = Compiled(update + other + R"({"id": "a", )" + node + "}").listing;
        return listing.substr(0, listing.find('\n'));
    };
    EXPECT_EQ(verdict(R"("type": "move", "in": {"dx": {"from": "theirs.y"}})"), "update: in blocks");
    // Whether the other object is an owner shows only as it runs: see blocks_test.cpp.
    EXPECT_EQ(verdict(R"("type": "move", "in": {"dx": {"from": "theirs.x"}})"), "update: in blocks");
    EXPECT_EQ(verdict(R"("type": "move", "in": {"dx": {"from": "near.count"}}}, {"id": "near", "type": "tagged")"),
              R"(update: one at a time, as "near" reads what other instances write)");
    EXPECT_EQ(verdict(R"("type": "move", "in": {"dx": 1, "object": {"from": "other.object"}})"),
              R"(update: one at a time, as "a" writes to another object)");
    EXPECT_EQ(verdict(R"("type": "log")"), R"(update: one at a time, as "a" has an effect whose order shows)");
    EXPECT_EQ(verdict(R"("type": "repeat")"), R"(update: one at a time, as "a" loops)");
}

TEST(Compiler, EveryMistakeInAGraphNamesItsNode) {
    const Compiled compiled(R"({"id": "a", "type": "mov"},
        {"id": "b", "type": "move", "in": {"dz": 1}},
        {"id": "c", "type": "move", "in": {"dx": {"from": "v.word"}}},
        {"id": "d", "type": "move", "in": {"dx": {"from": "v.wrod"}}},
        {"id": "e", "type": "move", "in": {"dx": "far"}},
        {"id": "f", "type": "on_start", "next": {"then": "v"}},
        {"id": "g", "type": "variables", "get": ["vx"]},
        {"id": "h", "type": "add", "in": {"a": {"from": "h.result"}}},
        {"id": "i", "type": "on_action_pressed", "action": "jmup"},
        {"id": "j", "type": "spawn", "in": {"asset": "gone.sprite.json"}},
        {"id": "k", "type": "expression", "formula": "vy + yv2"},
        {"id": "v", "type": "variables", "get": ["word"]})");
    EXPECT_THAT(
        compiled.problems,
        ElementsAre(R"(a.behavior.json:1: node "a": there is no node type "mov"; did you mean "move"?)",
                    R"(a.behavior.json:2: node "b": there is no input "dz"; did you mean "dx"?)",
                    R"(a.behavior.json:3: node "c": the input "dx" is of kind number, but "v.word" is of kind text)",
                    R"(a.behavior.json:4: node "d": "v" has no output "wrod"; did you mean "word"?)",
                    R"(a.behavior.json:5: node "e": "dx" is the text "far"; expected a number)",
                    R"(a.behavior.json:6: node "f": flow cannot enter "v")",
                    R"(a.behavior.json:7: node "g": there is no variable "vx"; did you mean "vy"?)",
                    R"(a.behavior.json:8: node "h": its value depends on itself, through "h")",
                    R"(a.behavior.json:9: node "i": "action" cannot be "jmup"; did you mean "jump"?)",
                    R"(a.behavior.json:10: node "j": there is no asset "gone.sprite.json")",
                    StartsWith(R"(a.behavior.json:11: warning: node "k": "yv2" is no variable)")));
    EXPECT_EQ(compiled.listing, "");
}

TEST(Compiler, AnOutputCanOnlyBeReadInAFlowThatRunsItsNode) {
    EXPECT_THAT(
        Compiled(update + R"({"id": "click", "type": "on_click"},
                                     {"id": "a", "type": "move", "in": {"dx": {"from": "click.x"}}})")
            .problems,
        ElementsAre(HasSubstr(R"(node "a": it reads from "click", which does not run in the flow of "update")")));
}

TEST(Compiler, ASequenceThatFeedsItselfIsRefused) {
    EXPECT_THAT(Compiled(update +
                         R"({"id": "a", "type": "sequence", "next": {"a": "a", "b": "b"}}, {"id": "b", "type": "log"})")
                    .problems,
                ElementsAre(HasSubstr(R"(node "a": its own flow leads back into it)")));
}

TEST(Compiler, AGraphThatWouldExplodeIsRefused) {
    std::string nodes = update;
    std::string id = "a";
    for (; id.size() < 40; id += 'a') {
        nodes +=
            R"({"type": "sequence", "id": ")" + id + R"(", "next": {"a": "a)" + id + R"(", "b": "a)" + id + "\"}},";
    }
    EXPECT_THAT(Compiled(nodes + R"({"type": "log", "id": ")" + id + "\"}").problems,
                ElementsAre(HasSubstr("too large")));
}

TEST(Compiler, AVeryLongChainOfValuesIsRefused) {
    std::string nodes = update + R"({"id": "a", "type": "move", "in": {"dx": {"from": "0.result"}}},)";
    for (int i = 0; i < 3000; ++i) {
        nodes += R"({"type": "abs", "id": ")" + std::to_string(i) + R"(", "in": {"value": {"from": ")" +
                 std::to_string(i + 1) + ".result\"}}},";
    }
    EXPECT_THAT(Compiled(nodes + R"({"type": "abs", "id": "3000"})").problems,
                ElementsAre(HasSubstr("1000 nodes at most")));
}

} // namespace
} // namespace pinwheel
