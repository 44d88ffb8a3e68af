#include "editor/graph/edit/node_edits.h"
#include "editor/graph/edit/variable_edits.h"
#include "editor/graph/graph_files.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using enum PortRole;
using testing::HasSubstr;
using testing::Not;

class NodeEdits : public testing::Test, public EditedProject {
protected:
    NodeEdits() : EditedProject({{mover_path, mover_file()}}) {}

    void add(const char* record) {
        edit([&](Transaction& t, const Asset& graph) { add_node(t, graph, *parse_json(record, ""), {}); });
    }
    /// Returns the objection.
    std::string link(const Port& a, const Port& b) {
        Status status;
        edit([&](Transaction& t, const Asset& graph) { status = connect(t, graph, a, b); });
        return status ? "" : status.problem().message;
    }
    void set_formula(const char* formula) {
        edit([&](Transaction& t, const Asset& graph) {
            set_node_setting(t, graph, "expression", find_function("expression")->settings[0], formula);
        });
    }
};

TEST_F(NodeEdits, NewNodesGetReadableIds) {
    add(R"({"type": "move"})");
    add(R"({"type": "variables", "set": ["speed"]})");
    EXPECT_EQ(stated("move2", "type"), R"("move")");
    EXPECT_EQ(stated("set_speed", "type"), R"("variables")");
}

TEST_F(NodeEdits, TheFirstEditMovesNoOtherNode) {
    const Diagram before = diagram();
    edit([](Transaction& t, const Asset& graph) { remove_nodes(t, graph, std::vector<std::string>{"keys"}); });
    for (const Card& card : diagram().cards) {
        EXPECT_EQ(card.box.min, before.find(card.id)->box.min) << card.id;
    }
}

TEST_F(NodeEdits, ARemovedNodeTakesItsLinksAlong) {
    edit([](Transaction& t, const Asset& graph) { remove_nodes(t, graph, std::vector<std::string>{"keys"}); });
    EXPECT_EQ(stated("move", "in"), R"({"scale": {"from": "vars.speed"}})");
    edit([](Transaction& t, const Asset& graph) { remove_nodes(t, graph, std::vector<std::string>{"move"}); });
    EXPECT_EQ(stated("tick", "next"), "{}");
}

TEST_F(NodeEdits, AnInputAndAnExitEachHoldOneLink) {
    add(R"({"type": "log"})");
    EXPECT_EQ(link({"move", input, "dx"}, {"keys", output, "y"}), "");
    EXPECT_EQ(link({"tick", exit, "then"}, {"log", entry}), "");
    EXPECT_EQ(node_in(project(), "move")["in"]["dx"]["from"].text(), "keys.y");
    EXPECT_EQ(stated("tick", "next"), R"({"then": "log"})");
}

TEST_F(NodeEdits, PortsThatDoNotFitAreRefusedAndNothingChanges) {
    EXPECT_THAT(link({"keys", output, "x"}, {"move", input, "object"}), HasSubstr("Object, not Number"));
    EXPECT_THAT(link({"tick", exit, "then"}, {"move", input, "dy"}), HasSubstr("Triangles"));
    EXPECT_THAT(link({"keys", output, "x"}, {"vars", output, "speed"}), HasSubstr("left side"));
    EXPECT_THAT(link({"keys", output, "z"}, {"move", input, "dy"}), HasSubstr("no such port"));
    EXPECT_FALSE(history().can_undo());
}

TEST_F(NodeEdits, AValueCannotDependOnItselfButAVariableCanBeSetFromItself) {
    add(R"({"type": "add"})");
    add(R"({"type": "abs"})");
    add(R"({"type": "variables", "get": ["speed"], "set": ["speed"]})");
    EXPECT_EQ(link({"add", output, "result"}, {"abs", input, "value"}), "");
    EXPECT_THAT(link({"abs", output, "result"}, {"add", input, "a"}), HasSubstr("itself"));
    EXPECT_EQ(link({"set_speed", output, "speed"}, {"add", input, "a"}), "");
    EXPECT_EQ(link({"abs", output, "result"}, {"set_speed", input, "speed"}), "");
    EXPECT_TRUE(read_graph(project(), mover()).problems.empty());
}

TEST_F(NodeEdits, AFormulaKeepsItsLinksUntilItParsesWithoutThem) {
    add(R"({"type": "expression", "formula": "a + b"})");
    link({"keys", output, "x"}, {"expression", input, "a"});
    link({"keys", output, "y"}, {"expression", input, "b"});
    set_formula("a + ");
    EXPECT_EQ(node_in(project(), "expression")["in"].members().size(), 2U);
    set_formula("a + 1");
    EXPECT_EQ(stated("expression", "in"), R"({"a": {"from": "keys.x"}})");
}

TEST_F(NodeEdits, UntickingTheLastSetCutsTheFlowThroughTheNode) {
    add(R"({"type": "variables", "set": ["speed"], "in": {"speed": 3}, "next": {"then": "move"}})");
    link({"tick", exit, "then"}, {"set_speed", entry});
    const Files before = texts_of(project());
    edit([](Transaction& t, const Asset& graph) { set_listed(t, graph, "set_speed", "set", "speed", false); });
    EXPECT_EQ(stated("tick", "next"), "{}");
    EXPECT_TRUE(read_graph(project(), mover()).problems.empty());
    history().undo();
    EXPECT_EQ(texts_of(project()), before);
}

TEST_F(NodeEdits, AMistakeInAnotherNodeIsLeftForItsAuthor) {
    add(R"({"type": "log", "in": {"mesage": "hello"}})");
    add(R"({"type": "expression"})");
    set_formula("1");
    EXPECT_EQ(stated("log", "in"), R"({"mesage": "hello"})");
}

const Files speed_everywhere = {
    {mover_path,
     behavior_file(R"json(
        {"id": "tick", "type": "on_update", "next": {"then": "vars"}},
        {"id": "vars", "type": "variables", "get": ["speed"], "set": ["speed"], "in": {"speed": {"from": "sum.result"}}},
        {"id": "sum", "type": "expression", "formula": "min(speed,top_speed)+a", "in": {"a": {"from": "vars.speed"}}})json",
                   R"({"id": "speed", "kind": "number", "value": 5}, {"id": "top_speed", "kind": "number"})")},
    {"other.behavior.json", behavior_file(R"(
        {"id": "theirs", "type": "properties", "behavior": "mover.behavior.json", "get": ["speed"]},
        {"id": "own", "type": "variables", "get": ["speed"]},
        {"id": "add", "type": "add", "in": {"a": {"from": "theirs.speed"}, "b": {"from": "own.speed"}}})",
                                          R"({"id": "speed", "kind": "number"})")},
    {"car.container.json", R"({"objects": [{"id": "drive", "asset": "mover.behavior.json", "props": {"speed": 7}}]})"},
    {"convoy.container.json", R"({"objects": [{"id": "lead", "asset": "car.container.json"}]})"},
    {"main.scene.json", R"({"objects": [
        {"id": "trip", "asset": "convoy.container.json", "edits": {"lead/drive": {"props": {"speed": 9}}}}]})"},
};

class VariableEdits : public testing::Test, public EditedProject {
protected:
    VariableEdits() : EditedProject(speed_everywhere) {}

    bool rename(const char* from, const char* to) {
        Status status;
        edit([&](Transaction& t, const Asset& graph) { status = rename_variable(t, graph, from, to); });
        return static_cast<bool>(status);
    }
    std::string text(const char* path) const { return texts_of(project())[path]; }
    bool graphs_are_sound() const {
        return !has_errors(read_graph(project(), mover()).problems) &&
               !has_errors(read_graph(project(), *project().find("other.behavior.json")).problems);
    }
};

TEST_F(VariableEdits, ARenameReachesEveryUseAndOneUndoTakesItBack) {
    const Files before = texts_of(project());
    ASSERT_TRUE(rename("speed", "pace"));
    EXPECT_TRUE(graphs_are_sound());
    EXPECT_EQ(mover().variables()[0].name, "pace");
    EXPECT_EQ(stated("sum", "formula"), R"json("min(pace,top_speed)+a")json");
    EXPECT_EQ(stated("vars", "in"), R"({"pace": {"from": "sum.result"}})");
    EXPECT_EQ(stated("add", "in", "other.behavior.json"),
              R"({"a": {"from": "theirs.pace"}, "b": {"from": "own.speed"}})");
    EXPECT_THAT(text("car.container.json"), HasSubstr(R"({"pace": 7})"));
    EXPECT_THAT(text("main.scene.json"), HasSubstr(R"({"pace": 9})"));
    history().undo();
    EXPECT_EQ(texts_of(project()), before);
}

TEST_F(VariableEdits, AVariableNamedLikeAFunctionLeavesItsCallsAlone) {
    ASSERT_TRUE(rename("speed", "min") && rename("min", "least"));
    EXPECT_EQ(stated("sum", "formula"), R"json("min(least,top_speed)+a")json");
}

TEST_F(VariableEdits, ANameThatIsTakenOrWouldChangeAFormulaIsRefused) {
    for (const char* name : {"top_speed", "a", "dt", "enabled", "two words", ""}) {
        EXPECT_FALSE(rename("speed", name)) << name;
    }
    EXPECT_FALSE(history().can_undo());
}

TEST_F(VariableEdits, ANewKindDropsTheValuesAndLinksThatNoLongerFit) {
    edit([](Transaction& t, const Asset& graph) { retype_variable(t, graph, "speed", Kind::color); });
    EXPECT_EQ(stated("add", "in", "other.behavior.json"), R"({"b": {"from": "own.speed"}})");
    EXPECT_THAT(text("main.scene.json"), Not(HasSubstr("speed")));
    EXPECT_THAT(text(mover_path), HasSubstr(R"({"id": "speed", "kind": "color"})"));
}

TEST_F(VariableEdits, ARemovedVariableLeavesNoPortOrOverrideBehind) {
    edit([](Transaction& t, const Asset& graph) { remove_variable(t, graph, "speed"); });
    EXPECT_TRUE(graphs_are_sound());
    EXPECT_EQ(stated("theirs", "get", "other.behavior.json"), "null");
    EXPECT_EQ(stated("own", "get", "other.behavior.json"), R"(["speed"])");
    EXPECT_THAT(text("car.container.json"), Not(HasSubstr("speed")));
}

} // namespace
} // namespace pinwheel
