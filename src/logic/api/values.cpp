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

std::string derive_variables(const NodeSource& source, Signature& signature) {
    signature.listable.emplace(source.variables.begin(), source.variables.end());
    for (Property& variable : *signature.listable) {
        variable.preset = {};
    }
    return add_listed_ports(source.record, signature, "variable");
}

const Place& variable_place(const Lowering& node, std::string_view variable) {
    return node.scope().variables[*index_of(node.variables(), variable)];
}

void perform_variables(Lowering& node) {
    const std::vector<Register> values = node.all_inputs();
    for (std::size_t i = 0; i < values.size(); ++i) {
        node.store(variable_place(node, node.signature().inputs[i].name), values[i]);
    }
    node.go_on("then");
}

/// The type narrows what is offered, and says whose defaults count. A port that it lacks is still a port.
void narrow_to_type(const Type& type, Signature& signature) {
    const auto is_lacking = [&](const Property& port) {
        const Field* field = find_field(port.name);
        return field != nullptr && field->in(type.id) == nullptr;
    };
    for (std::vector<Property>* ports : {&signature.inputs, &signature.outputs}) {
        for (Property& port : *ports) {
            if (is_lacking(port)) {
                signature.warning = fmt::format("a {} has no {}", type.name, in_quotes(port.name));
            } else if (const Field* field = find_field(port.name)) {
                port = *field->in(type.id);
            }
        }
    }
    std::erase_if(*signature.listable, [&](const Property& port) {
        return is_lacking(port) && find_property(signature.inputs, port.name) == nullptr &&
               find_property(signature.outputs, port.name) == nullptr;
    });
}

std::vector<std::string_view> object_types() {
    std::vector<std::string_view> names = {"any"};
    for (const Type& type : types()) {
        if (type.placeable) {
            names.push_back(type.name);
        }
    }
    return names;
}

/// With a behaviour picked the node lists that one's variables, and otherwise the fields of objects.
std::string derive_properties(const NodeSource& source, Signature& signature) {
    signature.listable.emplace();
    if (const Asset* behavior = source.project.find_behavior(source.record["behavior"].text())) {
        signature.listable = behavior->variables();
        return add_listed_ports(source.record, signature, "variable");
    }
    std::ranges::transform(fields(), std::back_inserter(*signature.listable), &Field::property);
    std::string objection = add_listed_ports(source.record, signature, "property");
    if (const Type* type = find_type(source.record["of"].text()); type != nullptr && type->placeable) {
        narrow_to_type(*type, signature);
    }
    return objection;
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
    const std::vector<Register> values = node.all_inputs();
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
        .in_lua("self.name")
        .derives(derive_variables)
        .evaluates([](Lowering& node, std::size_t output) {
            return node.load(variable_place(node, node.signature().outputs[output].name));
        })
        .performs(perform_variables);

    table.value("properties", "Properties", "Gets and sets an object's position, size, colour, text and the rest.")
        .in_lua("object.name")
        .set_by({text("of", "any", "The type of object whose properties are offered.").one_of(object_types()).quiet(),
                 asset("behavior", any_behavior, "Pick one to reach its variables on the object instead.")})
        .takes({object()})
        .derives(derive_properties)
        .evaluates(evaluate_property)
        .performs(perform_properties);

    const auto literal = [&](Kind kind, std::string_view help, std::string_view in_lua) {
        table.value(kind_info(kind).name, kind_info(kind).title, help)
            .in_lua(in_lua)
            .set_by({{"value", kind}})
            .gives({{"value", kind}})
            .evaluates(evaluate_literal);
    };
    literal(Kind::number, "A fixed number.", "12.5");
    literal(Kind::text, "A fixed text.", R"("text")");
    literal(Kind::boolean, "A fixed yes or no.", "true");
    literal(Kind::color, "A fixed colour.", R"lua(color("#ff8800"))lua");
    literal(Kind::asset, "A fixed texture, frame, animation or other asset.", R"lua(asset("hero.png"))lua");
    literal(Kind::list, "A fixed list.", "{1, 2, 3}");
    table
        .value("equals", "Equals", "Whether two values are the same. Lists and structs are compared by what they hold.")
        .in_lua("a == b")
        .takes({number("a"), number("b")})
        .gives({boolean("result")})
        .generic({"a", "b"})
        .evaluates([](Lowering& node, std::size_t) {
            const Register a = node.input("a");
            return node.code().compute(Op::equal, {a, node.input("b")});
        });
}

} // namespace pinwheel::api
