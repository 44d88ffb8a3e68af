#include "logic/api/table.h"
#include "logic/compiler/conversions.h"
#include "logic/compiler/lowering.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::api {
namespace {

std::optional<std::uint32_t> index_of(std::span<const Property> variables, std::string_view name) {
    const Property* found = find_property(variables, name);
    return found != nullptr ? std::optional(static_cast<std::uint32_t>(found - variables.data())) : std::nullopt;
}

/// Makes ports of what the node's `get` and `set` name.
std::string add_listed_ports(const Json& record, Signature& signature, std::string_view what) {
    std::string objection;
    const auto add = [&](std::string_view key, std::vector<Property>& ports) {
        if (const Json* list = record.find(key); list != nullptr && !list->is_array()) {
            objection = fmt::format("\"{}\" is {}; expected a list of names", key, describe(*list));
        }
        for (const Json& name : record[key].items()) {
            const Property* port = find_property(*signature.listable, name.text());
            if (port == nullptr) {
                objection = fmt::format("there is no {} {}{}", what, shortened(json_line(name)),
                                        hint(name.text(), names_of(*signature.listable, &Property::name)));
            } else if (find_property(ports, port->name) == nullptr) {
                ports.push_back(*port);
            }
        }
    };
    add("get", signature.outputs);
    add("set", signature.inputs);
    if (!record["set"].items().empty()) {
        signature.has_entry = true;
        signature.exits = {"then"};
    }
    return objection;
}

/// Every input is read before any is written, so one node can swap two values.
std::vector<Register> read_all_inputs(Lowering& node) {
    std::vector<Register> values;
    for (const Property& input : node.signature().inputs) {
        values.push_back(node.input(input.name));
    }
    return values;
}

std::string derive_variables(const NodeSource& source, Signature& signature) {
    signature.listable.emplace(source.variables.begin(), source.variables.end());
    for (Property& variable : *signature.listable) {
        variable.preset = {};
    }
    return add_listed_ports(source.record, signature, "variable");
}

void perform_variables(Lowering& node) {
    const std::vector<Register> values = read_all_inputs(node);
    for (std::size_t i = 0; i < values.size(); ++i) {
        CodeBuilder& code = node.code();
        const Property& input = node.signature().inputs[i];
        const std::uint32_t index = *index_of(node.variables(), input.name);
        code.store_variable(index, input.kind == Kind::structure
                                       ? code.call(struct_merge(), {code.load_variable(index), values[i]})
                                       : values[i]);
    }
    node.go_on("then");
}

/// With a behaviour picked the node lists that one's variables, and otherwise the fields of objects.
std::string derive_properties(const NodeSource& source, Signature& signature) {
    signature.listable.emplace();
    if (const Asset* behavior = source.project.find(source.record["behavior"].text(), TypeId::behavior)) {
        signature.listable = behavior->variables();
        return add_listed_ports(source.record, signature, "variable");
    }
    std::ranges::transform(fields(), std::back_inserter(*signature.listable), &Field::property);
    return add_listed_ports(source.record, signature, "property");
}

Register evaluate_property(Lowering& node, std::size_t output) {
    const std::string& name = node.signature().outputs[output].name;
    const Register target = node.input("object");
    if (node.setting("behavior").text().empty()) {
        return node.code().load_field(target, *find_field(name));
    }
    return node.code().load_foreign(target, node.setting_register("behavior"),
                                    *index_of(*node.signature().listable, name));
}

void perform_properties(Lowering& node) {
    const std::vector<Register> values = read_all_inputs(node);
    for (std::size_t i = 1; i < values.size(); ++i) {
        CodeBuilder& code = node.code();
        const Property& input = node.signature().inputs[i];
        if (node.setting("behavior").text().empty()) {
            code.store_field(values[0], *find_field(input.name), values[i]);
            continue;
        }
        const Register behavior = node.setting_register("behavior");
        const std::uint32_t index = *index_of(*node.signature().listable, input.name);
        code.store_foreign(values[0], behavior, index,
                           input.kind == Kind::structure
                               ? code.call(struct_merge(), {code.load_foreign(values[0], behavior, index), values[i]})
                               : values[i]);
    }
    node.go_on("then");
}

Register evaluate_literal(Lowering& node, std::size_t /*output*/) {
    return node.setting_register("value");
}

} // namespace

void add_values(Table& table) {
    table.begin(Category::values);

    table
        .value("variables", "Variables",
               "Gets and sets this behavior's variables. A read always sees the latest value.")
        .derives(derive_variables)
        .evaluates([](Lowering& node, std::size_t output) {
            return node.code().load_variable(*index_of(node.variables(), node.signature().outputs[output].name));
        })
        .performs(perform_variables);

    table.value("properties", "Properties", "Gets and sets an object's position, size, colour, text and the rest.")
        .set_by({asset("behavior", "behavior", "Pick one to reach its variables on the object instead.")})
        .takes({object()})
        .derives(derive_properties)
        .evaluates(evaluate_property)
        .performs(perform_properties);

    table.value("number", "Number", "A fixed number.")
        .set_by({number("value")})
        .gives({number("value")})
        .evaluates(evaluate_literal);

    table.value("text", "Text", "A fixed text.")
        .set_by({text("value")})
        .gives({text("value")})
        .evaluates(evaluate_literal);

    table.value("boolean", "Yes/no", "A fixed yes or no.")
        .set_by({boolean("value")})
        .gives({boolean("value")})
        .evaluates(evaluate_literal);

    table.value("join_text", "Join text", "One text after another. A number linked to a text input becomes its digits.")
        .takes({text("a"), text("b"), text("c")})
        .gives({text("text")})
        .calls(Reach::ordered, [](Call& call, Symbol a, Symbol b, Symbol c) {
            return call.make_text(std::string(call.text(a)).append(call.text(b)).append(call.text(c)));
        });
}

} // namespace pinwheel::api
