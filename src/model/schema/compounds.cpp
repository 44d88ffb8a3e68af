#include "model/schema/compounds.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

bool is_tagged(const Json& part) {
    return part.members().size() == 1 && part.members()[0].key.starts_with('$');
}

std::vector<Kind> flat_kinds_and(std::optional<Kind> compound) {
    std::vector<Kind> allowed;
    for (const KindInfo& info : kinds()) {
        if (info.flat || info.kind == compound) {
            allowed.push_back(info.kind);
        }
    }
    return allowed;
}

std::string field_name_objection(std::string_view name) {
    return is_identifier(name)
               ? ""
               : fmt::format("{} cannot name a field; use letters, digits and _, and start with a letter",
                             in_quotes(name));
}

// These complete a sentence about the value that holds the fault, and are empty if there is none.
std::string list_fault(const Json& list, bool may_hold_structs);
std::string struct_fault(const Json& structure, bool may_hold_lists);

std::string part_fault(const Json& part, std::optional<Kind> compound) {
    const std::optional<Kind> kind = kind_of_part(part);
    if (!kind) {
        return fmt::format(R"(is {}; expected a number, a text, true, false, {{"$color": "#ff8800"}} or )"
                           R"({{"$asset": "hero.png"}})",
                           shortened(json_line(part)));
    }
    if (kind_info(*kind).flat) {
        return {};
    }
    if (kind != compound) {
        return fmt::format("is a {}, which cannot be nested this deep", kind_info(*kind).name);
    }
    const std::string fault = kind == Kind::list ? list_fault(part, false) : struct_fault(part, false);
    return fault.empty() ? "" : "is malformed: " + fault;
}

std::string list_fault(const Json& list, bool may_hold_structs) {
    if (list.items().size() > max_list_items) {
        return fmt::format("a list may hold {} items at most", max_list_items);
    }
    for (std::size_t index = 0; index < list.items().size(); ++index) {
        const std::string fault =
            part_fault(list.item(index), may_hold_structs ? std::optional(Kind::structure) : std::nullopt);
        if (!fault.empty()) {
            return fmt::format("item {} {}", index, fault);
        }
    }
    return {};
}

std::string struct_fault(const Json& structure, bool may_hold_lists) {
    if (structure.members().size() > max_struct_fields) {
        return fmt::format("a struct may have {} fields at most", max_struct_fields);
    }
    for (const auto& [name, part] : structure.members()) {
        if (std::string objection = field_name_objection(name); !objection.empty()) {
            return objection;
        }
        const std::string fault = part_fault(part, may_hold_lists ? std::optional(Kind::list) : std::nullopt);
        if (!fault.empty()) {
            return fmt::format("the field {} {}", in_quotes(name), fault);
        }
    }
    return {};
}

std::string declared_struct_fault(const Property& structure, const Json& value) {
    for (const auto& [name, part] : value.members()) {
        const Property* field = find_property(structure.fields, name);
        if (field == nullptr) {
            return fmt::format("there is no field {}{}", in_quotes(name),
                               hint(name, names_of(structure.fields, &Property::name)));
        }
        if (const Json& plain = kind_of_part(part) == field->kind ? untagged(part) : part; !field->accepts(plain)) {
            return field->objection(plain);
        }
    }
    return {};
}

} // namespace

std::optional<Kind> kind_of_part(const Json& part) {
    const std::string_view tag = is_tagged(part) ? std::string_view(part.members()[0].key) : std::string_view();
    for (const KindInfo& info : kinds()) {
        if ((info.flat || is_compound(info.kind)) && info.tag == tag && info.accepts(untagged(part))) {
            return info.kind;
        }
    }
    return std::nullopt;
}

const Json& untagged(const Json& part) {
    return is_tagged(part) ? part.members()[0].value : part;
}

Json tagged(Kind kind, Json value) {
    const std::string_view tag = kind_info(kind).tag;
    return tag.empty() ? std::move(value) : Json::object({{std::string(tag), std::move(value)}});
}

Json converted(const Json& part, Kind kind) {
    const KindInfo& info = kind_info(kind);
    const Json& value = untagged(part);
    if (kind_of_part(part) == kind) {
        return part;
    }
    if (kind == Kind::text && value.is_number()) {
        return number_text(value.number());
    }
    if (kind == Kind::number) {
        return parse_number(value.text()).value_or(value.boolean() ? 1 : 0);
    }
    // Few texts name an asset, and one that does not would be an error.
    return tagged(kind, kind != Kind::asset && info.accepts(value) && info.flat ? value : info.zero);
}

std::vector<Kind> item_kinds(const Property& list) {
    return flat_kinds_and(list.flat_items ? std::nullopt : std::optional(Kind::structure));
}

std::vector<Kind> field_kinds(bool in_list) {
    return flat_kinds_and(in_list ? std::nullopt : std::optional(Kind::list));
}

std::vector<Property> fields_of(const Json& structure) {
    std::vector<Property> fields;
    for (const auto& [name, part] : structure.members()) {
        const Kind kind = kind_of_part(part).value_or(Kind::number);
        fields.push_back({.name = name, .kind = kind, .preset = untagged(part), .flat_items = kind == Kind::list});
    }
    return fields;
}

Json completed(const Property& structure, const Json& value) {
    if (structure.fields.empty()) {
        return value;
    }
    Json whole = Json::object();
    for (const Property& field : structure.fields) {
        whole.set(field.name, tagged(field.kind, field.or_default(untagged(value[field.name]))));
    }
    return whole;
}

std::string compound_objection(const Property& property, const Json& value) {
    const std::string fault = property.kind == Kind::list ? list_fault(value, !property.flat_items)
                              : property.fields.empty()   ? struct_fault(value, true)
                                                          : declared_struct_fault(property, value);
    return fault.empty() ? "" : fmt::format("in {}, {}", in_quotes(property.name), fault);
}

std::string field_change_objection(const Json& structure, const FieldChange& change) {
    if (change.to.empty() || change.to == change.from) {
        return {};
    }
    return structure.find(change.to) != nullptr ? fmt::format("there already is a field {}", in_quotes(change.to))
                                                : field_name_objection(change.to);
}

Json with_field_changed(const Json& structure, const FieldChange& change) {
    Json changed = Json::object();
    for (const auto& [name, part] : structure.members()) {
        if (name != change.from) {
            changed.set(name, part);
        } else if (!change.to.empty()) {
            changed.set(change.to, change.to == name ? converted(part, change.kind) : part);
        }
    }
    if (change.from.empty()) {
        changed.set(change.to, tagged(change.kind, kind_info(change.kind).zero));
    }
    return changed;
}

} // namespace pinwheel
