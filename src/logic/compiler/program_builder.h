// What the handlers of one program share while they are compiled.
#pragma once

#include "logic/graph/graph.h"

#include <deque>

namespace pinwheel {

/// A graph whose nodes are part of the program: its own, or one that it runs.
struct Unit {
    const Graph* graph;
    /// Into `Program::nodes`.
    std::uint32_t first_node;
};

class ProgramBuilder {
public:
    ProgramBuilder(const Graph& graph, SymbolTable& table, Trace* watcher);

    const Unit& own_unit() const { return units_.at(program.file); }
    /// Reads the graph when it is first asked for.
    const Unit& unit_of(const Asset& asset);
    /// Its index among the program's variables. It is added if it is new.
    std::uint32_t hidden_variable(const std::string& name, Kind kind);

    Program program;
    SymbolTable& symbols;
    Trace* trace;
    Problems problems;

private:
    const Unit& add_unit(const Graph& graph);

    std::deque<Graph> other_graphs_;
    std::map<std::string, Unit> units_;
};

} // namespace pinwheel
