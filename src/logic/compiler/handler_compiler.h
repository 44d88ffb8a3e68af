// Flow is compiled by continuation: a node gets one block for each place that its flow can return to. So flows that
// meet share their code, a flow that feeds back is a loop, and a running pulse needs no stack. Values are compiled
// where they are read, so a branch holds all of its own work and every read is current.
#pragma once

#include "logic/compiler/lowering.h"

namespace pinwheel {

class HandlerCompiler {
public:
    HandlerCompiler(ProgramBuilder& program, std::size_t event);

    Handler compile() &&;

    /// With no `target`, where the flow runs out to.
    Label block_for(Scope& scope, std::optional<Target> target, const Continuation* after);
    const Continuation* wait_at(Scope& scope, std::size_t node, const Continuation& continuation);
    Register read(Scope& scope, Output source);
    Register kept_outputs(Scope& scope, std::size_t node);
    Scope* inner_scope(Scope& outer, std::size_t caller, const Asset& graph);
    /// Null while no one watches the node.
    Trace::Mark* mark(const Scope& scope, std::size_t node, Trace::Of what, std::string_view port = {}) const;
    /// A choice becomes its index, and the setting `kind` its `Kind`.
    Slot slot_of(const Property& setting, const Json& value) const;

    ProgramBuilder& builder;
    CodeBuilder code;
    /// What the current statement has worked out already, by scope.
    std::map<std::pair<std::uint32_t, Output>, Register> values;

private:
    /// A block that has a label and no code yet.
    struct Statement {
        Label label;
        Scope* scope;
        Target target;
        const Continuation* after;
    };

    void fail(const Scope& scope, std::size_t node, std::string message);
    void compile_statement(const Statement& statement);
    Register read_untraced(Scope& scope, Output source);
    Register evaluate(Scope& scope, Output output);

    /// The first is the handler's own.
    std::deque<Scope> scopes_;
    std::map<std::pair<std::uint32_t, std::size_t>, Scope*> inner_scopes_;
    bool failed_ = false;
    std::deque<Continuation> continuations_;
    std::map<std::pair<std::uint64_t, const Continuation*>, std::uint64_t> turns_;
    std::map<std::tuple<std::uint32_t, Target, const Continuation*>, Label> blocks_;
    std::deque<Statement> waiting_;
    Statement running_{};
    int depth_ = 0;
};

} // namespace pinwheel
