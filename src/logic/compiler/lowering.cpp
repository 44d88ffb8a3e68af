#include "logic/compiler/lowering.h"

#include "base/hash.h"
#include "logic/compiler/conversions.h"
#include "logic/compiler/handler_compiler.h"

#include <algorithm>

namespace pinwheel {

Lowering::Lowering(HandlerCompiler& compiler, Scope& scope, Target node, const Continuation* after)
    : compiler_(compiler), scope_(scope), at_(node), node_(scope.graph().nodes[node.node]), after_(after) {}

CodeBuilder& Lowering::code() {
    return compiler_.code;
}

const Json& Lowering::setting(std::string_view name) const {
    return node_.setting(*find_property(signature().settings, name));
}

Register Lowering::setting_register(std::string_view name) {
    const Property& property = *find_property(signature().settings, name);
    return code().constant(compiler_.slot_of(property, node_.setting(property)),
                           property.choices.empty() ? property.kind : Kind::number);
}

Register Lowering::constant(Kind kind, const Json& value) {
    return code().constant(compiler_.slot_of({.kind = kind}, value), kind);
}

bool Lowering::has_link(std::string_view input) const {
    return node_.sources[find_property(signature().inputs, input) - signature().inputs.data()].has_value();
}

Register Lowering::input(std::string_view name) {
    const Property& port = *find_property(signature().inputs, name);
    const std::optional<Output> source = node_.sources[&port - signature().inputs.data()];
    if (!source) {
        return port.kind == Kind::object && name == "object" ? owner_register
                                                             : constant(port.kind, node_.input_value(port));
    }
    // This may be a node of another scope than the one that code is being put down to.
    const Origin before = code().origin();
    code().set_origin(scope_.origin_of(at_.node));
    Register value = compiler_.read(scope_, *source);
    const Kind kind = scope_.graph().nodes[source->node].signature.outputs[source->port].kind;
    if (const Function* conversion = port.kind == Kind::text ? text_conversion(kind) : nullptr) {
        value = code().call(*conversion, {value});
    }
    code().set_origin(before);
    return value;
}

std::vector<Register> Lowering::all_inputs() {
    std::vector<Register> values;
    for (const Property& port : signature().inputs) {
        const Register value = input(port.name);
        values.push_back(signature().inputs.size() > 1 ? code().snapshot(value) : value);
    }
    return values;
}

void Lowering::apart(const std::function<void()>& emit) {
    auto known = compiler_.values;
    emit();
    compiler_.values = std::move(known);
}

Register Lowering::call(std::vector<Register> arguments) {
    const std::optional<Register> kept = signature().has_entry ? std::optional(kept_output(0)) : std::nullopt;
    return code().call(*node_.function, std::move(arguments), kept);
}

Register Lowering::kept_output(std::size_t output) {
    return compiler_.kept_outputs(scope_, at_.node) + static_cast<Register>(output);
}

Register Lowering::load(const Place& place) {
    return place.is_register ? place.index : code().load_variable(place.index);
}

void Lowering::store(const Place& place, Register value) {
    if (place.kind == Kind::structure) {
        value = code().call(struct_merge(), {load(place), value});
    }
    place.is_register ? code().assign(place.index, value) : code().store_variable(place.index, value);
}

Place Lowering::memory(const std::string& name, Kind kind) {
    Scope* host = &scope_;
    while (!host->root) {
        host = host->outer;
    }
    if (host->outer == nullptr) {
        return {kind, false, compiler_.builder.hidden_variable(name, kind)};
    }
    const auto [entry, is_new] = host->memory.try_emplace(name);
    if (is_new) {
        entry->second = {kind, true, code().new_kept(kind, {.scope = host->id, .key = host->key ^ hash_text(name)})};
    }
    return entry->second;
}

std::optional<Target> Lowering::target_of(std::string_view exit) const {
    const std::vector<std::string>& exits = signature().exits;
    return node_.targets.at(static_cast<std::size_t>(std::ranges::find(exits, exit) - exits.begin()));
}

Label Lowering::traced(std::string_view exit, Label target) {
    Trace::Mark* mark = is_linked(exit) ? compiler_.mark(scope_, at_.node, Trace::Of::exit, exit) : nullptr;
    return mark != nullptr ? code().traced(*mark, target) : target;
}

Label Lowering::flow(std::string_view exit) {
    return traced(exit, compiler_.block_for(scope_, target_of(exit), after_));
}

void Lowering::run_out() {
    code().jump(compiler_.block_for(scope_, std::nullopt, after_));
}

Label Lowering::nested_flow(std::string_view exit, Label back) {
    const Continuation* waiting = compiler_.wait_at(scope_, at_.node, {back, scope_.origin_of(at_.node), after_});
    return traced(exit, compiler_.block_for(scope_, target_of(exit), waiting));
}

void Lowering::run_flow(std::string_view exit) {
    const Label back = code().new_label();
    code().jump(nested_flow(exit, back));
    code().begin(back);
}

void Lowering::start_flow(std::string_view exit) {
    if (!is_linked(exit)) {
        return;
    }
    const Origin origin = scope_.origin_of(at_.node);
    const Register detached = code().new_assigned(Kind::boolean, origin);
    const Label back = code().new_label();
    const Label onward = code().new_label();
    code().assign(detached, code().constant(0));
    const Continuation* waiting = compiler_.wait_at(scope_, at_.node, {back, origin, after_, detached});
    code().jump(traced(exit, compiler_.block_for(scope_, target_of(exit), waiting)));
    code().begin(back);
    code().branch(detached, code().finish_label(), onward);
    code().begin(onward);
}

Label Lowering::last_flow(std::string_view exit) {
    return traced(exit, compiler_.block_for(scope_, target_of(exit), nullptr));
}

Label Lowering::new_resumption() {
    Hasher key;
    key.add_bits(scope_.origin_of(at_.node).key);
    for (const Continuation* outer = after_; outer != nullptr; outer = outer->outer) {
        key.add_bits(outer->node.key);
        key.add_bits(outer->turn);
    }
    return code().new_resumption(key.value());
}

void Lowering::resume_at(Label resumption) {
    code().begin(resumption);
    for (const Scope* scope = &scope_; scope != nullptr; scope = scope->outer) {
        if (const std::optional<Scope::Stay>& stay = scope->stay) {
            const Register is_free = code().compute(Op::equal, {stay->of_flow, code().constant(0)});
            const Register is_current = code().compute(Op::greater, {stay->of_flow, load(stay->departures)});
            code().jump_unless(code().compute(Op::max, {is_free, is_current}), code().finish_label());
        }
    }
}

void Lowering::wait(Register seconds) {
    const Continuation* boundary = after_;
    while (boundary != nullptr && !boundary->detached) {
        boundary = boundary->outer;
    }
    const Label resumption = new_resumption();
    code().later(seconds, resumption);
    code().jump(boundary != nullptr ? boundary->label : code().finish_label());
    resume_at(resumption);
    if (boundary != nullptr) {
        code().assign(*boundary->detached, code().constant(1));
    }
}

Scope* Lowering::inner_scope(const Asset& graph) {
    return compiler_.inner_scope(scope_, at_.node, graph);
}

void Lowering::note_visit() {
    if (Trace::Mark* mark = compiler_.mark(scope_, at_.node, Trace::Of::node)) {
        code().trace(*mark, self_register);
    }
}

void Lowering::note_exit(std::string_view exit) {
    if (Trace::Mark* mark = compiler_.mark(scope_, at_.node, Trace::Of::exit, exit)) {
        code().trace(*mark, self_register);
    }
}

} // namespace pinwheel
