#include "logic/compiler/program_builder.h"

#include <algorithm>

namespace pinwheel {

ProgramBuilder::ProgramBuilder(const Graph& graph, SymbolTable& table, Trace* watcher)
    : program{.file = graph.asset->path, .declared_count = graph.variables.size()}, symbols(table), trace(watcher),
      problems(graph.problems) {
    for (const Property& variable : graph.variables) {
        program.variables.push_back({variable.name, variable.kind});
    }
    add_unit(graph);
}

const Unit& ProgramBuilder::unit_of(const Asset& asset) {
    const auto known = units_.find(asset.path);
    return known != units_.end() ? known->second
                                 : add_unit(other_graphs_.emplace_back(read_graph(*own_unit().graph->project, asset)));
}

const Unit& ProgramBuilder::add_unit(const Graph& graph) {
    const Unit unit{&graph, static_cast<std::uint32_t>(program.nodes.size())};
    for (const GraphNode& node : graph.nodes) {
        program.nodes.push_back({graph.asset->path, std::string(node.id()), node.record->line()});
    }
    return units_.emplace(graph.asset->path, unit).first->second;
}

std::uint32_t ProgramBuilder::hidden_variable(const std::string& name, Kind kind) {
    auto found = std::ranges::find(program.variables, name, &Program::Variable::name);
    if (found == program.variables.end()) {
        found = program.variables.insert(found, {name, kind});
    }
    return static_cast<std::uint32_t>(found - program.variables.begin());
}

} // namespace pinwheel
