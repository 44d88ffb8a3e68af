// Turning the nodes that one event reaches into code.
#pragma once

#include "logic/compiler/code_builder.h"
#include "logic/compiler/program_builder.h"

#include <functional>

namespace pinwheel {

class HandlerCompiler;

/// Where a variable is: in the instance, or in a register if it lives only as long as a call.
struct Place {
    Kind kind;
    bool is_register;
    std::uint32_t index;
};

/// One graph where it runs: the handler's own, or that of a node which runs a behaviour or a state machine. The code of
/// those is compiled in place.
struct Scope {
    const Unit* unit;
    std::uint32_t id = 0;
    std::uint64_t key = 0;
    /// The scope and the node that it is run from.
    Scope* outer = nullptr;
    std::size_t caller = 0;
    /// The node that its flow begins at; none in a state machine.
    std::optional<std::size_t> root{};
    std::vector<Place> variables{};
    /// For a behaviour that is run as a node: what it remembers of its state machines.
    std::map<std::string, Place> memory{};
    /// By node: the first of the registers that its outputs are kept in.
    std::map<std::size_t, Register> kept{};
    /// For a state machine: the first of the Blend node's.
    std::optional<Register> blend{};
    /// For a state machine: how many states it has left; and for a flow that ends with its state, one more than that
    /// was when it began, else 0.
    struct Stay {
        Place departures;
        Register of_flow;
    };
    std::optional<Stay> stay{};
    /// By node: a number that those of one flow share, which is what they may read each other's outputs in.
    std::vector<std::size_t> flows{};

    const Graph& graph() const { return *unit->graph; }
    Origin origin_of(std::size_t node) const;
};

/// Where a flow goes when it runs out: on with a Sequence, round a loop, or back from a call.
struct Continuation {
    Label label{};
    /// The node that is waiting there, and the continuation that it runs under.
    Origin node{};
    const Continuation* outer = nullptr;
    /// If set, that node does not wait for a flow that waits. The register is true in the part that goes on later.
    std::optional<Register> detached{};
    /// Tells apart the flows that the node waits for.
    std::uint64_t turn = 0;
};

/// One node being compiled, as its entry in the API table sees it.
class Lowering {
public:
    Lowering(HandlerCompiler& compiler, Scope& scope, Target node, const Continuation* after);

    CodeBuilder& code();
    const GraphNode& node() const { return node_; }
    const Signature& signature() const { return node_.signature; }
    Scope& scope() const { return scope_; }
    /// Which of the node's `entries` the flow has come by.
    std::size_t entry() const { return at_.entry; }

    // Values.

    const Json& setting(std::string_view name) const;
    /// A choice becomes its index.
    Register setting_register(std::string_view name);
    Register constant(Kind kind, const Json& value);
    bool has_link(std::string_view input) const;
    /// Emits what works the input out, as of now.
    Register input(std::string_view name);
    /// All of them, so that writing one changes no other.
    std::vector<Register> all_inputs();
    /// For code that not every pulse passes through: what `emit` works out is not relied on afterwards.
    void apart(const std::function<void()>& emit);
    /// Calls the entry's native function, and returns its first result.
    Register call(std::vector<Register> arguments);
    /// Where later nodes read one of an action's outputs.
    Register kept_output(std::size_t output);
    Register draw() { return code().draw(); }

    // Variables.

    std::span<const Property> variables() const { return scope_.graph().variables; }
    Register load(const Place& place);
    /// A struct keeps its fields.
    void store(const Place& place, Register value);
    /// Storage that starts as 0 and lasts as long as the behaviour's variables do.
    Place memory(const std::string& name, Kind kind);

    // Flow.

    bool is_linked(std::string_view exit) const { return target_of(exit).has_value(); }
    std::optional<Target> target_of(std::string_view exit) const;
    /// The code for what follows an exit, after which this node is done too.
    Label flow(std::string_view exit);
    void go_on(std::string_view exit) { code().jump(flow(exit)); }
    /// Leaves by no exit.
    void run_out();
    /// The code for what follows an exit, after which this node goes on at `back`.
    Label nested_flow(std::string_view exit, Label back);
    /// Runs what follows an exit to its end, and then goes on.
    void run_flow(std::string_view exit);
    /// The same, but it goes on as soon as that flow waits.
    void start_flow(std::string_view exit);
    /// What follows an exit, as a pulse that ends with it.
    Label last_flow(std::string_view exit);
    /// A block in which a copy of the pulse can go on `later`.
    Label new_resumption();
    /// Begins that block. The pulse ends there if it belongs to a state that has been left.
    void resume_at(Label resumption);
    /// Goes on after that long.
    void wait(Register seconds);

    // Other graphs.

    /// The scope in which this node runs a behaviour or a state machine; null, with an error, if it cannot. Its
    /// `variables` are for the caller to fill in if it is new.
    Scope* inner_scope(const Asset& graph);
    /// A node of any scope, to be compiled as a part of this one.
    Lowering other(Scope& scope, std::size_t node) const { return {compiler_, scope, {node}, after_}; }
    /// Tells a watcher that the node runs, or leaves by `exit`.
    void note_visit();
    void note_exit(std::string_view exit);

private:
    Label traced(std::string_view exit, Label target);

    HandlerCompiler& compiler_;
    Scope& scope_;
    Target at_;
    const GraphNode& node_;
    const Continuation* after_;
};

/// Compiles the event node `event` of a graph that has no errors. What only shows now is added to the problems.
Handler compile_handler(ProgramBuilder& builder, std::size_t event);

} // namespace pinwheel
