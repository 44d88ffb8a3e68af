#pragma once

#include "logic/graph/graph.h"

namespace pinwheel {

/// Adds the graph's problems, and those that only compiling finds, to `problems`. With any error the program has no
/// handlers. Its texts are interned for good in `symbols`, so it can run only in the world that has that table.
Program compile(const Graph& graph, SymbolTable& symbols, Problems& problems, Trace* trace = nullptr);

/// What compiling would find.
Problems check_graph(const Graph& graph);

} // namespace pinwheel
