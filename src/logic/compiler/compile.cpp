#include "logic/compiler/compile.h"

#include "logic/compiler/independence.h"
#include "logic/compiler/lowering.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

Program compile(const Graph& graph, SymbolTable& symbols, Problems& problems, Trace* trace) {
    // Each handler is limited too, but a graph can have thousands that share their nodes.
    constexpr std::size_t max_program_instructions = 1'000'000;

    ProgramBuilder builder(graph, symbols, trace);
    Program& program = builder.program;
    Problems& found = builder.problems;
    std::size_t size = 0;
    bool sound = graph.asset->damage.empty() && !has_errors(found);
    for (std::size_t i = 0; i < graph.nodes.size() && sound; ++i) {
        const GraphNode& node = graph.nodes[i];
        if (!node.function->event || !node.targets[0]) {
            continue;
        }
        Handler& handler = program.handlers.emplace_back(compile_handler(builder, i));
        judge_independence(handler, program, symbols);
        size += handler.code.empty() ? max_program_instructions / 16 : handler.code.size();
        if (size > max_program_instructions) {
            found.push_back(
                graph.problem_at(node, "the graph is too large to compile; split it over several behaviors"));
            sound = false;
        }
    }
    if (has_errors(found)) {
        program.handlers.clear();
    }
    std::ranges::stable_sort(program.handlers, {}, &Handler::event);
    tidy(found);
    append(problems, std::move(found));
    return std::move(program);
}

Problems check_graph(const Graph& graph) {
    SymbolTable symbols;
    Problems problems;
    compile(graph, symbols, problems);
    return problems;
}

} // namespace pinwheel
