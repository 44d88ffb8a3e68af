// Times the compiler and the editor on a graph of 2,000 nodes. Prints milliseconds as JSON.

#include "editor/graph/edit/node_edits.h"
#include "editor/graph/graph_commands.h"
#include "logic/compiler/compile.h"
#include "timed_editor.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr const char* graph_path = "large.behavior.json";

/// Forty events, each of which leads through ten steps of five nodes.
std::string graph_text() {
    std::string nodes;
    for (int step = 0; step < 400; ++step) {
        if (step % 10 == 0) {
            nodes += fmt::format(R"({{"id": "on{0}", "type": "on_update", "next": {{"then": "if{0}"}}}},)", step);
        }
        const std::string next = step % 10 < 9 ? fmt::format(R"("if{}")", step + 1) : "";
        nodes += fmt::format(
            R"({{"id": "if{0}", "type": "branch", "in": {{"condition": {{"from": "is{0}.result"}}}}, "next": {{"true": "set{0}"{1}}}}},
               {{"id": "is{0}", "type": "compare", "in": {{"a": {{"from": "get{0}.total"}}, "b": {0}}}}},
               {{"id": "get{0}", "type": "variables", "get": ["total"]}},
               {{"id": "sum{0}", "type": "expression", "formula": "total * 0.5 + {0}"}},
               {{"id": "set{0}", "type": "variables", "set": ["total"], "in": {{"total": {{"from": "sum{0}.result"}}}}{2}}},)",
            step, next.empty() ? "" : R"(, "false": )" + next,
            next.empty() ? "" : R"(, "next": {"then": )" + next + "}");
    }
    return R"({"type": "behavior", "variables": [{"id": "total", "kind": "number"}], "nodes": [)" + nodes + "]}";
}

Json measure(const std::string& folder) {
    TimedEditor editor;
    editor.open(folder);
    Session& session = editor.bench().session;
    const auto graph = [&]() -> const Asset& { return *session.project().find(graph_path); };

    Json figures;
    figures.set("compile", median_ms(21, [&](int) {
                    SymbolTable symbols;
                    Problems problems;
                    const Program program = compile(read_graph(session.project(), graph()), symbols, problems);
                    PINWHEEL_ASSERT(problems.empty() && !program.handlers.empty());
                }));

    select_nodes(session, graph(), {"is0"});
    session.show(Tab::behavior);
    editor.frame();
    figures.set("edit", median_ms(21, [&](int round) {
                    follow_node_field(session, graph(), "is0", {"b", Kind::number}, false,
                                      FieldEdit::at_once(round + 1));
                    session.settle();
                    editor.frame();
                }));

    const Vec2 from{640, 300};
    editor.send(PointerMoveEvent{from});
    editor.send(PointerButtonEvent{from, PointerButton::middle, true});
    figures.set("pan", median_ms(101, [&](int round) { editor.send(PointerMoveEvent{from + Vec2{10.0 + round, 0}}); }));
    return figures;
}

} // namespace
} // namespace pinwheel

int main() {
    return pinwheel::print_figures(pinwheel::graph_path, pinwheel::graph_text(), pinwheel::measure);
}
