// Flow is compiled by continuation: a node gets one block for each place that its flow can return to. So flows that
// meet share their code, a flow that feeds back is a loop, and a running pulse needs no stack. Values are compiled
// where they are read, so a branch holds all of its own work and every read is current.
#include "logic/compiler/lowering.h"

#include "logic/compiler/conversions.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

namespace pinwheel {
namespace {

constexpr std::size_t max_handler_instructions = 200'000;
constexpr int max_value_depth = 1000;

Slot setting_slot(const Property& setting, const Json& value, SymbolTable& symbols) {
    if (!setting.choices.empty()) {
        return static_cast<Slot>(std::ranges::find(setting.choices, value.text()) - setting.choices.begin());
    }
    const Slot slot = to_slot(setting.kind, value, symbols);
    return is_symbol(setting.kind) ? to_slot(symbols.intern_for_good(symbols.text(from_slot<Symbol>(slot)))) : slot;
}

} // namespace

class HandlerCompiler {
public:
    HandlerCompiler(const Graph& source, std::size_t event, SymbolTable& table, Problems& problems)
        : graph(source), symbols(table), code(event_outputs(source.nodes[event])), event_(event), problems_(problems) {}

    Handler compile() && {
        const GraphNode& event = graph.nodes[event_];
        Handler handler{.event = *event.function->event, .node = static_cast<std::uint32_t>(event_)};
        for (const Property& setting : event.signature.settings) {
            handler.setting = setting_slot(setting, event.setting(setting), symbols);
        }
        find_reachable();
        code.set_node(event_);
        code.jump(block_for(event.targets[0], nullptr));
        for (; !waiting_.empty() && !failed_; waiting_.pop_front()) {
            compile_statement(waiting_.front());
        }
        if (!failed_) {
            std::move(code).finish(handler);
        }
        return handler;
    }

    Label block_for(std::optional<std::size_t> node, const Continuation* after) {
        if (!node) {
            return after != nullptr ? after->label : code.finish_label();
        }
        const auto [entry, is_new] = blocks_.try_emplace({*node, after});
        if (is_new) {
            entry->second = code.new_label();
            waiting_.push_back({entry->second, *node, after});
        }
        return entry->second;
    }

    const Continuation* wait_at(const Continuation& continuation) {
        for (const Continuation* outer = continuation.outer; outer != nullptr; outer = outer->outer) {
            if (outer->node == continuation.node) {
                fail(continuation.node, "its own flow leads back into it before it has finished, which never ends");
            }
        }
        return &continuations_.emplace_back(continuation);
    }

    Register read(Output source) {
        const GraphNode& node = graph.nodes[source.node];
        const auto port = static_cast<Register>(source.port);
        if (node.function->evaluate == nullptr && (node.function->event || node.signature.has_entry)) {
            if (!reachable_.contains(source.node)) {
                fail(code.node(), fmt::format("it reads from {}, which does not run in the flow of {}",
                                              in_quotes(node.id()), in_quotes(graph.nodes[event_].id())));
                return self_register;
            }
            return (node.function->event ? first_event_register : kept_outputs(source.node)) + port;
        }
        // Where one call gives all the outputs, it is remembered under the first.
        const bool by_port = node.function->evaluate != nullptr;
        const Output key{source.node, by_port ? source.port : 0};
        auto known = values_.find(key);
        if (known == values_.end()) {
            known = values_.emplace(key, evaluate(key)).first;
        }
        return known->second + (by_port ? 0 : port);
    }

    Register kept_outputs(std::size_t node) {
        const auto [entry, is_new] = kept_.try_emplace(node);
        if (is_new) {
            entry->second = code.new_kept(graph.nodes[node].signature.outputs.size());
        }
        return entry->second;
    }

    const Graph& graph;
    SymbolTable& symbols;
    CodeBuilder code;

private:
    static Register event_outputs(const GraphNode& event) {
        return event.function->evaluate != nullptr ? 0 : static_cast<Register>(event.signature.outputs.size());
    }

    void fail(std::size_t node, std::string message) {
        if (!std::exchange(failed_, true)) {
            problems_.push_back(graph.problem_at(graph.nodes[node], std::move(message)));
        }
    }

    void find_reachable() {
        reachable_ = {event_};
        for (std::vector<std::size_t> open = {event_}; !open.empty();) {
            const GraphNode& node = graph.nodes[open.back()];
            open.pop_back();
            for (const std::optional<std::size_t> target : node.targets) {
                if (target && reachable_.insert(*target).second) {
                    open.push_back(*target);
                }
            }
        }
    }

    static Register call_with_all_arguments(Lowering& node) {
        std::vector<Register> arguments;
        for (const Property& setting : node.signature().settings) {
            arguments.push_back(node.setting_register(setting.name));
        }
        for (const Property& input : node.signature().inputs) {
            arguments.push_back(node.input(input.name));
        }
        return node.call(std::move(arguments));
    }

    void compile_statement(const Continuation& statement) {
        code.end_statement();
        values_.clear();
        code.begin(statement.label);
        code.set_node(statement.node);
        Lowering node(*this, statement.node, statement.outer);
        if (const auto perform = graph.nodes[statement.node].function->perform) {
            perform(node);
        } else {
            call_with_all_arguments(node);
            node.go_on("then");
        }
        if (code.size() > max_handler_instructions) {
            fail(event_, "its flow is too large to compile; split it over several events or behaviors");
        }
    }

    Register evaluate(Output output) {
        if (depth_ == max_value_depth) {
            fail(output.node, fmt::format("a value may pass through {} nodes at most", max_value_depth));
            return self_register;
        }
        ++depth_;
        const std::size_t reader = code.node();
        code.set_node(output.node);
        Lowering node(*this, output.node, nullptr);
        const Function& function = *graph.nodes[output.node].function;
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
        code.set_node(reader);
        --depth_;
        return result;
    }

    std::size_t event_;
    Problems& problems_;
    bool failed_ = false;
    std::set<std::size_t> reachable_;
    std::deque<Continuation> continuations_;
    std::map<std::pair<std::size_t, const Continuation*>, Label> blocks_;
    /// Blocks that have a label and no code yet: each is `node`, running under `outer`.
    std::deque<Continuation> waiting_;
    std::map<std::size_t, Register> kept_;
    /// What the current statement has worked out already.
    std::map<Output, Register> values_;
    int depth_ = 0;
};

Lowering::Lowering(HandlerCompiler& compiler, std::size_t node, const Continuation* after)
    : compiler_(compiler), index_(node), node_(compiler.graph.nodes[node]), after_(after) {}

CodeBuilder& Lowering::code() {
    return compiler_.code;
}

std::span<const Property> Lowering::variables() const {
    return compiler_.graph.variables;
}

const Json& Lowering::setting(std::string_view name) const {
    return node_.setting(*find_property(signature().settings, name));
}

Register Lowering::setting_register(std::string_view name) {
    const Property& property = *find_property(signature().settings, name);
    return code().constant(setting_slot(property, node_.setting(property), compiler_.symbols),
                           property.choices.empty() ? property.kind : Kind::number);
}

Register Lowering::input(std::string_view name) {
    const Property& port = *find_property(signature().inputs, name);
    if (const std::optional<Output> source = node_.sources[&port - signature().inputs.data()]) {
        const Register value = compiler_.read(*source);
        const Kind kind = compiler_.graph.nodes[source->node].signature.outputs[source->port].kind;
        const Function* conversion = port.kind == Kind::text ? text_conversion(kind) : nullptr;
        return conversion != nullptr ? code().call(*conversion, {value}) : value;
    }
    if (port.kind == Kind::object && name == "object") {
        return owner_register;
    }
    return code().constant(setting_slot({.kind = port.kind}, node_.input_value(port), compiler_.symbols), port.kind);
}

Register Lowering::call(std::vector<Register> arguments) {
    const std::optional<Register> kept = signature().has_entry ? std::optional(kept_output(0)) : std::nullopt;
    return code().call(*node_.function, std::move(arguments), kept);
}

Register Lowering::kept_output(std::size_t output) {
    return compiler_.kept_outputs(index_) + static_cast<Register>(output);
}

Label Lowering::flow(std::string_view exit) {
    return compiler_.block_for(target_of(exit), after_);
}

Label Lowering::nested_flow(std::string_view exit, Label back) {
    return compiler_.block_for(target_of(exit), compiler_.wait_at({back, index_, after_}));
}

std::optional<std::size_t> Lowering::target_of(std::string_view exit) const {
    const std::vector<std::string>& exits = signature().exits;
    return node_.targets.at(static_cast<std::size_t>(std::ranges::find(exits, exit) - exits.begin()));
}

Handler compile_handler(const Graph& graph, std::size_t event, SymbolTable& symbols, Problems& problems) {
    return HandlerCompiler(graph, event, symbols, problems).compile();
}

} // namespace pinwheel
