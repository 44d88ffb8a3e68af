// Turning the nodes that one event reaches into code.
#pragma once

#include "logic/compiler/code_builder.h"
#include "logic/graph/graph.h"

namespace pinwheel {

class HandlerCompiler;

/// Where a flow goes when it runs out: on with a Sequence, round a Repeat, or to the end of the pulse.
struct Continuation {
    Label label{};
    /// The node that is waiting there, and the continuation that it runs under.
    std::size_t node = 0;
    const Continuation* outer = nullptr;
};

/// One node being compiled, as its entry in the API table sees it.
class Lowering {
public:
    Lowering(HandlerCompiler& compiler, std::size_t node, const Continuation* after);

    CodeBuilder& code();
    const Signature& signature() const { return node_.signature; }
    std::span<const Property> variables() const;

    const Json& setting(std::string_view name) const;
    /// A choice becomes its index.
    Register setting_register(std::string_view name);
    /// Emits what works the input out, as of now.
    Register input(std::string_view name);

    /// Calls the entry's native function, and returns its first result.
    Register call(std::vector<Register> arguments);
    /// Where later nodes read one of an action's outputs.
    Register kept_output(std::size_t output);
    Register draw() { return code().draw(); }

    bool is_linked(std::string_view exit) const { return target_of(exit).has_value(); }
    /// The code for what follows an exit, after which this node is done too.
    Label flow(std::string_view exit);
    /// The code for what follows an exit, after which this node goes on at `back`.
    Label nested_flow(std::string_view exit, Label back);
    void go_on(std::string_view exit) { code().jump(flow(exit)); }

private:
    std::optional<std::size_t> target_of(std::string_view exit) const;

    HandlerCompiler& compiler_;
    std::size_t index_;
    const GraphNode& node_;
    const Continuation* after_;
};

/// Compiles the event node `event` of a graph that has no errors. What only shows now is added to `problems`.
Handler compile_handler(const Graph& graph, std::size_t event, SymbolTable& symbols, Problems& problems);

} // namespace pinwheel
