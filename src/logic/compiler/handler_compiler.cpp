#include "logic/compiler/handler_compiler.h"

#include "base/hash.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_handler_instructions = 200'000;
constexpr int max_value_depth = 1000;
constexpr int max_call_depth = 32;

/// From `graph`, which is running around `inner`, down to there and into `graph` again.
std::string cycle_from(const Scope& inner, const Asset& graph) {
    std::string cycle(graph.name());
    for (const Scope* running = &inner;; running = running->outer) {
        cycle = fmt::format("{} → {}", running->graph().asset->name(), cycle);
        if (running->graph().asset == &graph) {
            return cycle;
        }
    }
}

std::uint64_t key_of(std::uint64_t scope, const GraphNode& node) {
    Hasher key;
    key.add_bits(scope);
    key.add_text(node.id());
    return key.value();
}

/// A behaviour has one, which is what `root` leads to. In a state machine, each set of actions that are joined is one.
std::vector<std::size_t> flows_in(const Graph& graph, std::optional<std::size_t> root) {
    std::vector<std::size_t> flows(graph.nodes.size());
    std::multimap<std::size_t, std::size_t> arrivals;
    const auto each_next = [&](std::size_t node, const auto& visit) {
        for (const std::optional<Target> target : graph.nodes[node].targets) {
            if (target && graph.nodes[node].function->home != TypeId::statemachine) {
                visit(target->node);
            }
        }
    };
    for (std::size_t node = 0; node < flows.size() && !root; ++node) {
        each_next(node, [&](std::size_t next) { arrivals.emplace(next, node); });
    }
    for (std::size_t first = root.value_or(0); first < (root ? *root + 1 : flows.size()); ++first) {
        for (std::vector<std::size_t> open = {first}; !open.empty();) {
            const std::size_t node = open.back();
            open.pop_back();
            if (flows[node] != 0) {
                continue;
            }
            flows[node] = first + 1;
            each_next(node, [&](std::size_t next) { open.push_back(next); });
            for (auto [arrival, end] = arrivals.equal_range(node); arrival != end; ++arrival) {
                open.push_back(arrival->second);
            }
        }
    }
    return flows;
}

Scope own_scope(const ProgramBuilder& builder, std::size_t event) {
    const Graph& graph = *builder.own_unit().graph;
    Scope scope{.unit = &builder.own_unit(),
                .key = key_of(0, graph.nodes[event]),
                .root = event,
                .kept = {{event, first_event_register}},
                .flows = flows_in(graph, event)};
    for (const Property& variable : graph.variables) {
        scope.variables.push_back({variable.kind, false, static_cast<std::uint32_t>(scope.variables.size())});
    }
    return scope;
}

CodeBuilder code_for(const Unit& unit, std::size_t event) {
    const GraphNode& node = unit.graph->nodes[event];
    const Scope scope{.unit = &unit, .key = key_of(0, node)};
    return {scope.origin_of(event),
            node.function->evaluate != nullptr ? std::span<const Property>() : node.signature.outputs};
}

Register call_with_all_arguments(Lowering& node) {
    std::vector<Register> arguments;
    for (const Property& setting : node.signature().settings) {
        arguments.push_back(node.setting_register(setting.name));
    }
    for (const Property& input : node.signature().inputs) {
        arguments.push_back(node.input(input.name));
    }
    return node.call(std::move(arguments));
}

} // namespace

Origin Scope::origin_of(std::size_t node) const {
    return {unit->first_node + static_cast<std::uint32_t>(node), id, key_of(key, graph().nodes[node])};
}

HandlerCompiler::HandlerCompiler(ProgramBuilder& program, std::size_t event)
    : builder(program), code(code_for(program.own_unit(), event)), scopes_{own_scope(program, event)} {}

Handler HandlerCompiler::compile() && {
    Scope& scope = scopes_.front();
    Lowering event(*this, scope, {*scope.root}, nullptr);
    Handler handler{.event = *event.node().function->event, .node = code.origin().node, .trace = builder.trace};
    std::ranges::transform(event.signature().settings, handler.settings.begin(),
                           [&](const Property& setting) { return slot_of(setting, event.node().setting(setting)); });
    event.note_visit();
    event.go_on("then");
    for (; !waiting_.empty() && !failed_; waiting_.pop_front()) {
        compile_statement(waiting_.front());
    }
    if (!failed_) {
        std::move(code).finish(handler);
    }
    return handler;
}

Label HandlerCompiler::block_for(Scope& scope, std::optional<Target> target, const Continuation* after) {
    if (!target) {
        return after != nullptr ? after->label : code.finish_label();
    }
    const auto [entry, is_new] = blocks_.try_emplace({scope.id, *target, after});
    if (is_new) {
        entry->second = code.new_label();
        waiting_.push_back({entry->second, &scope, *target, after});
    }
    return entry->second;
}

const Continuation* HandlerCompiler::wait_at(Scope& scope, std::size_t node, const Continuation& continuation) {
    for (const Continuation* outer = continuation.outer; outer != nullptr; outer = outer->outer) {
        if (outer->node.node == continuation.node.node && outer->node.scope == scope.id) {
            fail(scope, node, "its own flow leads back into it before it has finished, which never ends");
        }
    }
    Continuation& waiting = continuations_.emplace_back(continuation);
    waiting.turn = turns_[{waiting.node.key, waiting.outer}]++;
    return &waiting;
}

Register HandlerCompiler::read(Scope& scope, Output source) {
    const Register value = read_untraced(scope, source);
    const Property& output = scope.graph().nodes[source.node].signature.outputs[source.port];
    if (Trace::Mark* watched = mark(scope, source.node, Trace::Of::output, output.name)) {
        watched->kind = output.kind;
        code.trace(*watched, value);
    }
    return value;
}

Register HandlerCompiler::read_untraced(Scope& scope, Output source) {
    const Graph& graph = scope.graph();
    const GraphNode& node = graph.nodes[source.node];
    const auto port = static_cast<Register>(source.port);
    if (node.function->evaluate == nullptr && (node.function->event || node.signature.has_entry)) {
        const std::optional<std::size_t> reader =
            scope.root || running_.scope != &scope ? scope.root : running_.target.node;
        if (!reader || scope.flows[*reader] != scope.flows[source.node]) {
            fail(scope, code.origin().node - scope.unit->first_node,
                 fmt::format("it reads from {}, which does not run in {}", in_quotes(node.id()),
                             scope.root ? "the flow of " + in_quotes(graph.nodes[*scope.root].id())
                                        : "the same flow; keep the value in a variable"));
            return self_register;
        }
        return kept_outputs(scope, source.node) + port;
    }
    // Where one call gives all the outputs, it is remembered under the first.
    const bool by_port = node.function->evaluate != nullptr;
    const std::pair key(scope.id, Output{source.node, by_port ? source.port : 0});
    auto known = values.find(key);
    if (known == values.end()) {
        const Register value = evaluate(scope, key.second);
        known = values.emplace(key, value).first;
    }
    return known->second + (by_port ? 0 : port);
}

Register HandlerCompiler::kept_outputs(Scope& scope, std::size_t node) {
    const auto [entry, is_new] = scope.kept.try_emplace(node);
    const std::vector<Property>& outputs = scope.graph().nodes[node].signature.outputs;
    for (std::size_t port = 0; port < outputs.size() && is_new; ++port) {
        const Origin owner = scope.origin_of(node);
        const Register reg = node == scope.root ? code.new_assigned(outputs[port].kind, owner)
                                                : code.new_kept(outputs[port].kind, owner);
        entry->second = reg - static_cast<Register>(port);
    }
    return entry->second;
}

Scope* HandlerCompiler::inner_scope(Scope& outer, std::size_t caller, const Asset& graph) {
    if (const auto known = inner_scopes_.find({outer.id, caller}); known != inner_scopes_.end()) {
        return known->second;
    }
    int depth = 0;
    for (const Scope* running = &outer; running != nullptr; running = running->outer) {
        ++depth;
        if (running->graph().asset == &graph) {
            fail(outer, caller,
                 fmt::format("{} would run itself: {}{}", graph.name(), cycle_from(outer, graph),
                             graph.is(TypeId::statemachine) ? "; inside a machine, a transition changes the state"
                                                            : ""));
            return nullptr;
        }
    }
    if (depth > max_call_depth) {
        fail(outer, caller, fmt::format("behaviors may run each other {} deep at most", max_call_depth));
        return nullptr;
    }
    const Unit& unit = builder.unit_of(graph);
    if (!graph.damage.empty() || has_errors(unit.graph->problems)) {
        fail(outer, caller, fmt::format("{} has errors, so it cannot run", graph.path));
        return nullptr;
    }
    const std::optional<std::size_t> root = unit.graph->find_type("start");
    return inner_scopes_[{outer.id, caller}] =
               &scopes_.emplace_back(Scope{.unit = &unit,
                                           .id = static_cast<std::uint32_t>(scopes_.size()),
                                           .key = outer.origin_of(caller).key,
                                           .outer = &outer,
                                           .caller = caller,
                                           .root = root,
                                           .flows = flows_in(*unit.graph, root)});
}

Trace::Mark* HandlerCompiler::mark(const Scope& scope, std::size_t node, Trace::Of what, std::string_view port) const {
    const Graph& graph = scope.graph();
    return builder.trace == nullptr
               ? nullptr
               : builder.trace->mark({graph.asset->path, std::string(graph.nodes[node].id())}, what, port);
}

Slot HandlerCompiler::slot_of(const Property& setting, const Json& value) const {
    if (!setting.choices.empty()) {
        return setting.name == "kind"
                   ? static_cast<Slot>(find_kind(value.text())->kind)
                   : static_cast<Slot>(std::ranges::find(setting.choices, value.text()) - setting.choices.begin());
    }
    SymbolTable& symbols = builder.symbols;
    const Slot slot = to_slot(setting.kind, value, symbols);
    return is_symbol(setting.kind) ? to_slot(symbols.intern_for_good(symbols.text(from_slot<Symbol>(slot)))) : slot;
}

/// A mistake in a graph that is run is put down to the node that runs it, since that is what is being compiled.
void HandlerCompiler::fail(const Scope& scope, std::size_t node, std::string message) {
    if (scope.outer != nullptr) {
        message = fmt::format("in {}, at {}: {}", scope.graph().asset->path, in_quotes(scope.graph().nodes[node].id()),
                              message);
    }
    for (const Scope* inner = &scope; inner->outer != nullptr; inner = inner->outer) {
        node = inner->caller;
    }
    if (const Graph& own = scopes_.front().graph(); !std::exchange(failed_, true)) {
        builder.problems.push_back(own.problem_at(own.nodes[node], std::move(message)));
    }
}

void HandlerCompiler::compile_statement(const Statement& statement) {
    running_ = statement;
    code.end_statement();
    values.clear();
    code.set_origin(statement.scope->origin_of(statement.target.node));
    code.begin(statement.label);
    Lowering node(*this, *statement.scope, statement.target, statement.after);
    node.note_visit();
    if (const auto perform = node.node().function->perform) {
        perform(node);
    } else {
        call_with_all_arguments(node);
        node.go_on("then");
    }
    if (code.size() > max_handler_instructions) {
        fail(scopes_.front(), *scopes_.front().root,
             "its flow is too large to compile; split it over several events or behaviors");
    }
}

Register HandlerCompiler::evaluate(Scope& scope, Output output) {
    if (depth_ == max_value_depth) {
        fail(scope, output.node, fmt::format("a value may pass through {} nodes at most", max_value_depth));
    }
    // Selects that feed each other on both sides double the code with each one.
    if (failed_ || code.size() > max_handler_instructions) {
        return self_register;
    }
    ++depth_;
    const Origin reader = code.origin();
    code.set_origin(scope.origin_of(output.node));
    Lowering node(*this, scope, {output.node}, nullptr);
    const Function& function = *node.node().function;
    if (!function.event && !node.signature().has_entry) {
        node.note_visit();
    }
    Register result = 0;
    if (function.evaluate != nullptr) {
        result = function.evaluate(node, output.port);
    } else if (function.op) {
        std::array<Register, 3> operands{};
        std::ranges::transform(function.inputs, operands.begin(),
                               [&](const Property& input) { return node.input(input.name); });
        result = code.compute(*function.op, operands);
    } else {
        result = call_with_all_arguments(node);
    }
    code.set_origin(reader);
    --depth_;
    return result;
}

Handler compile_handler(ProgramBuilder& builder, std::size_t event) {
    return HandlerCompiler(builder, event).compile();
}

} // namespace pinwheel
