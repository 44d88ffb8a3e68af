// A behaviour as a node of another.

#include "logic/api/table.h"
#include "logic/compiler/lowering.h"

#include <fmt/core.h>

namespace pinwheel::api {
namespace {

std::string derive_start(const NodeSource& source, Signature& signature) {
    std::string objection;
    signature.outputs = declared_ports(source.record, signature.declarable, &objection);
    return objection;
}

std::string derive_end(const NodeSource& source, Signature& signature) {
    std::string objection;
    signature.inputs = declared_ports(source.record, signature.declarable, &objection);
    return objection;
}

std::string derive_call(const NodeSource& source, Signature& signature) {
    const std::string_view path = source.record["behavior"].text();
    const Asset* behavior = source.project.find(path, TypeId::behavior);
    if (behavior == nullptr) {
        signature.warning = path.empty() ? "no behavior is picked, so this does nothing" : "";
        return {};
    }
    const std::span<const Kind> kinds = find_function("start")->declarable;
    if (const Json* start = find_node_of_type(*behavior, "start")) {
        signature.inputs = declared_ports(*start, kinds);
    } else {
        signature.warning = fmt::format("{} has no Start node, so this does nothing", behavior->name());
    }
    if (const Json* end = find_node_of_type(*behavior, "end")) {
        signature.outputs = declared_ports(*end, kinds);
    }
    return {};
}

void perform_call(Lowering& node) {
    CodeBuilder& code = node.code();
    const Asset* behavior = node.scope().graph().project->find(node.setting("behavior").text());
    Scope* scope = node.signature().warning.empty() ? node.inner_scope(*behavior) : nullptr;
    if (scope == nullptr) {
        node.go_on("then");
        return;
    }
    Lowering start = node.other(*scope, *scope->root);
    for (const Property& variable : start.variables().subspan(scope->variables.size())) {
        scope->variables.push_back(
            {variable.kind, true, code.new_assigned(variable.kind, scope->origin_of(*scope->root))});
    }

    for (std::size_t port = 0; port < node.signature().inputs.size(); ++port) {
        code.assign(start.kept_output(port), node.input(node.signature().inputs[port].name));
    }
    for (std::size_t port = 0; port < node.signature().outputs.size(); ++port) {
        code.assign(node.kept_output(port), code.constant(0));
    }
    code.enter_scope(scope->id);
    for (std::size_t index = 0; index < scope->variables.size(); ++index) {
        const Property& variable = start.variables()[index];
        code.assign(scope->variables[index].index, node.constant(variable.kind, variable.default_value()));
    }
    start.note_visit();
    start.run_flow("then");
    node.go_on("then");
}

void perform_end(Lowering& node) {
    const Scope& scope = node.scope();
    for (std::size_t port = 0; port < node.signature().inputs.size(); ++port) {
        const Register value = node.input(node.signature().inputs[port].name);
        if (scope.outer != nullptr) {
            node.code().assign(node.other(*scope.outer, scope.caller).kept_output(port), value);
        }
    }
    node.run_out();
}

} // namespace

void add_calls(Table& table) {
    table
        .action("run_behavior", "Run behavior",
                "Runs another behavior from its Start, with fresh variables and this one's owner.")
        .in_lua("require(module).name(…)")
        .set_by({asset("behavior", "behavior")})
        .derives(derive_call)
        .performs(perform_call);
    table
        .event(Event::call, "start", "Start",
               "Where this behavior begins when it is run as a node. Its ports are that node's inputs.")
        .in_lua("function name(…)")
        .declares(Kinds::all)
        .derives(derive_start);
    table
        .action("end", "End",
                "Says what this behavior gives back when it is run as a node. It does not cut other flows short.")
        .in_lua("return …")
        .leaves_by({})
        .only_in(TypeId::behavior)
        .declares(Kinds::all)
        .derives(derive_end)
        .performs(perform_end);
}

} // namespace pinwheel::api
