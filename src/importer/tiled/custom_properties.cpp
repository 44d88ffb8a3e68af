#include "importer/tiled/custom_properties.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

void keep(const Element& where, const std::string& written, CustomProperty property, CustomProperties& properties) {
    std::string name = written;
    std::ranges::replace_if(name, [](char byte) { return !is_identifier_character(byte); }, '_');
    if (!variable_name_objection(name).empty()) {
        name.insert(0, "my_");
    }
    if (name != written) {
        where.warn(fmt::format("the property {} is called {} here, because a variable cannot have that name",
                               in_quotes(written), in_quotes(name)));
    }
    if (properties.size() == max_variables && !properties.contains(name)) {
        where.fail(fmt::format("one thing may have {} properties at most", max_variables));
        return;
    }
    properties.insert_or_assign(name, std::move(property));
}

/// In JSON, the members of a class say their kinds only by their values.
void read_untyped(const Element& value, const std::string& name, CustomProperties& properties) {
    const Json& json = value.json();
    for (const auto& [key, member] : json.members()) {
        read_untyped(value.part(member), name.empty() ? key : fmt::format("{}_{}", name, key), properties);
    }
    if (json.is_array()) {
        value.warn(fmt::format("the property {} is a list, which is not supported, and is left out", in_quotes(name)));
    } else if (json.is_number() || json.is_text()) {
        keep(value, name, {json.is_text() ? Kind::text : Kind::number, json}, properties);
    } else if (json.members().empty() && !name.empty()) {
        keep(value, name, {Kind::boolean, json.boolean(true)}, properties);
    }
}

void read_list(const Element& owner, const std::string& prefix, CustomProperties& properties) {
    for (const Element& property : owner.list("properties")) {
        const std::string name = prefix + property.text("name");
        const std::string type = property.text("type", "string");
        if (type == "class" && property.has("properties")) {
            read_list(property, name + '_', properties);
        } else if (type == "class" && !property.json()["value"].is_object()) {
            keep(property, name, {Kind::boolean, true}, properties);
        } else if (type == "int" || type == "float") {
            keep(property, name, {Kind::number, property.number("value")}, properties);
        } else if (type == "object") {
            keep(property, name, {Kind::text, property.number("value"), true}, properties);
        } else if (type == "bool") {
            keep(property, name, {Kind::boolean, property.flag("value")}, properties);
        } else if (type == "color") {
            keep(property, name, {Kind::color, color_text(property.color("value").value_or(Color{0, 0, 0, 0}))},
                 properties);
        } else if (type == "string" || type == "file" || type == "class") {
            read_untyped(property["value"], name, properties);
        } else {
            property.warn(fmt::format("the property {} has the type {}, which is not supported, and is left out",
                                      in_quotes(name), in_quotes(type)));
        }
    }
}

} // namespace

void read_custom_properties(const Element& owner, CustomProperties& properties) {
    // As JSON had them before Tiled 1.2.
    if (owner.json()["properties"].is_object()) {
        read_untyped(owner["properties"], "", properties);
    } else {
        read_list(owner, "", properties);
    }
}

std::string class_of(const Element& tile_or_object) {
    const std::string type = tile_or_object.text("type");
    return type.empty() ? tile_or_object.text("class") : type;
}

} // namespace pinwheel
