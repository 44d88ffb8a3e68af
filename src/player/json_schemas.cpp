#include "player/json_schemas.h"

#include "logic/api/function.h"
#include "model/actions.h"
#include "model/files/provenance_key.h"
#include "model/pictures.h"
#include "model/tiles/tile_set.h"
#include "sim/input/tape.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Json of_type(std::string_view type) {
    return Json::object({{"type", type}});
}

Json list_of(Json items) {
    return Json::object({{"type", "array"}, {"items", std::move(items)}});
}

Json map_of(Json values) {
    return Json::object({{"type", "object"}, {"additionalProperties", std::move(values)}});
}

Json either(Json one, Json other) {
    return Json::object({{"anyOf", Json::array({std::move(one), std::move(other)})}});
}

Json one_of(const std::vector<std::string_view>& texts) {
    return Json::object({{"enum", Json::Array(texts.begin(), texts.end())}});
}

/// With these members and no others.
Json closed(Json members, const std::vector<std::string_view>& required = {}) {
    Json schema =
        Json::object({{"type", "object"}, {"properties", std::move(members)}, {"additionalProperties", false}});
    if (!required.empty()) {
        schema.set("required", Json::Array(required.begin(), required.end()));
    }
    return schema;
}

/// Holds for an object whose `type` is `name`.
Json where_type_is(std::string_view name, Json schema) {
    const Json type = Json::object({{"type", Json::object({{"const", name}})}});
    return Json::object({{"if", Json::object({{"properties", type}, {"required", Json::array({"type"})}})},
                         {"then", std::move(schema)}});
}

Json with_members(Json members) {
    return Json::object({{"properties", std::move(members)}});
}

Json schema_of(const Property& property) {
    Json schema = Json::object();
    switch (property.kind) {
    case Kind::number: schema = of_type(property.whole ? "integer" : "number"); break;
    case Kind::boolean: schema = of_type("boolean"); break;
    case Kind::text: schema = property.choices.empty() ? of_type("string") : one_of(property.choices); break;
    case Kind::color: schema = Json::object({{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}}); break;
    case Kind::vector:
        schema = Json::object({{"type", "array"}, {"items", of_type("number")}, {"minItems", 2}, {"maxItems", 3}});
        break;
    case Kind::asset: schema = of_type("string"); break;
    case Kind::object: break;
    case Kind::list: schema = of_type("array"); break;
    case Kind::structure: schema = of_type("object"); break;
    }
    for (const auto& [key, bound] : {std::pair("minimum", property.min), std::pair("maximum", property.max)}) {
        if (property.kind == Kind::number && std::isfinite(bound)) {
            schema.set(key, bound);
        }
    }
    if (!property.help.empty()) {
        schema.set("description", property.help);
    }
    return schema;
}

/// `members`, and one for each property.
Json members_for(std::span<const Property> properties, Json members = Json::object()) {
    for (const Property& property : properties) {
        members.set(property.name, schema_of(property));
    }
    return members;
}

Json with_id(Json members = Json::object()) {
    members.set("id", Json::object({{"type", "string"}, {"minLength", 1}}));
    return members;
}

Json placement_members() {
    Json members = members_for(placement_properties(), Json::object({{"props", of_type("object")}}));
    for (const char* key : {"rot", "scale"}) {
        members.set(key, either(of_type("number"), schema_of({key, Kind::vector})));
    }
    return members;
}

Json object_schema() {
    std::vector<std::string_view> names;
    Json by_type = Json::array();
    for (const Type& type : types()) {
        if (type.placeable) {
            names.push_back(type.name);
        }
        // The others' properties include an asset's variables.
        if (type.stands_alone()) {
            by_type.push(where_type_is(type.name,
                                       with_members(Json::object({{"props", closed(members_for(type.properties))}}))));
        }
    }
    Json members = with_id(placement_members());
    members.set("type", one_of(names));
    members.set("asset", of_type("string"));
    members.set("parent", of_type("string"));
    members.set("tags", list_of(of_type("string")));
    members.set("edits", map_of(closed(placement_members())));
    Json schema = closed(std::move(members), {"id"});
    schema.set("anyOf", Json::array({Json::object({{"required", Json::array({"type"})}}),
                                     Json::object({{"required", Json::array({"asset"})}})}));
    schema.set("allOf", std::move(by_type));
    return schema;
}

/// Open, since a node's ports and some of its settings follow from its project.
Json node_schema() {
    Json kinds = Json::array();
    for (const Function& function : functions()) {
        Json kind = Json::object({{"description", function.help}});
        if (function.derive == nullptr && !function.settings.empty()) {
            kind.set("properties", members_for(function.settings));
        }
        kinds.push(where_type_is(function.name, std::move(kind)));
    }
    Json schema = with_members(with_id(Json::object({{"type", one_of(names_of(functions(), &Function::name))},
                                                     {"in", of_type("object")},
                                                     {"next", map_of(of_type("string"))}})));
    schema.set("type", "object");
    schema.set("required", Json::array({"id", "type"}));
    schema.set("allOf", std::move(kinds));
    return schema;
}

Json step_schema(const Type& type) {
    Json kinds = Json::array();
    for (const StepType& step : type.steps) {
        const Json name = Json::object({{"const", step.name}, {"description", step.help}});
        kinds.push(closed(members_for(step.properties, with_id(Json::object({{"type", name}}))), {"id", "type"}));
    }
    return Json::object({{"anyOf", std::move(kinds)}});
}

Json record_schema(const Type& type, Section section) {
    const Json numbers = list_of(of_type("number"));
    const auto record = [](Json members) { return closed(with_id(std::move(members)), {"id"}); };
    switch (section) {
    case Section::objects: return object_schema();
    case Section::nodes: return node_schema();
    case Section::variables: return record(Json::object({{"kind", one_of(variable_kind_names())}, {"value", true}}));
    case Section::frames:
        return record(
            members_for(border_properties(), Json::object({{"rect", numbers}, {"turned", true}, {"trim", true}})));
    case Section::pictures:
        return record(Json::object({{"texture", of_type("string")}, {"seconds", of_type("number")}}));
    case Section::tiles: return record(members_for(tile_properties(), Json::object({{"props", of_type("object")}})));
    case Section::rows: return record(Json::object({{"x", of_type("integer")}, {"cells", of_type("string")}}));
    case Section::effects:
    case Section::modifiers: break;
    }
    return step_schema(type);
}

Json asset_schema(const Type& type) {
    Json members = members_for(type.settings, Json::object({{"$schema", of_type("string")}}));
    members.set("format", Json::object({{"const", format_version}}));
    if (type.id == TypeId::project) {
        const Json bindings = list_of(of_type("string"));
        members.set(
            "actions",
            map_of(either(bindings, closed(members_for(action_settings(), Json::object({{"bindings", bindings}}))))));
        members.set("contexts", map_of(closed(members_for(context_settings()))));
        return closed(std::move(members), {"format"});
    }
    members.set("type", Json::object({{"const", type.name}, {"description", type.help}}));
    members.set("props", closed(members_for(type.properties)));
    members.set(provenance_key, true);
    for (const Section section : type.sections) {
        members.set(section_name(section), list_of(record_schema(type, section)));
    }
    if (type.holds(Section::nodes)) {
        members.set("layout", map_of(list_of(of_type("number"))));
    }
    return closed(std::move(members));
}

Json tape_schema() {
    const auto count = [](double least, double most) {
        return schema_of(Property{}.within(least, most).whole_number());
    };
    Json event = Json::object({{"f", count(1, max_frames)}, {"edit", list_of(of_type("object"))}});
    for (const std::string_view name : input_event_names()) {
        event.set(name, true);
    }
    const Json events = list_of(closed(std::move(event), {"f"}));
    Json expectation = with_members(Json::object({{"f", count(0, max_frames)}, {"object", of_type("string")}}));
    expectation.set("type", "object");
    expectation.set("required", Json::array({"f"}));
    return either(events, closed(Json::object({{"$schema", of_type("string")},
                                               {"format", Json::object({{"const", format_version}})},
                                               {"seed", count(0, static_cast<double>(max_seed))},
                                               {"frames", count(0, max_frames)},
                                               {"scene", of_type("string")},
                                               {"saved", of_type("object")},
                                               {"files", list_of(of_type("object"))},
                                               {"events", events},
                                               {"expect", list_of(std::move(expectation))}})));
}

} // namespace

std::map<std::string, std::string> schema_files() {
    std::map<std::string, std::string> files;
    const auto add = [&](std::string_view name, Json schema) {
        schema.set("$schema", "https://json-schema.org/draft/2020-12/schema");
        files[std::string(".schemas/").append(name).append(".schema.json")] = json_document(schema);
    };
    Json others = Json::array();
    std::vector<std::string_view> other_names;
    for (const Type& type : types()) {
        if (type.id == TypeId::project || type.holds(Section::objects) || type.holds(Section::nodes)) {
            add(type.name, asset_schema(type));
        } else if (type.id != TypeId::script) {
            others.push(where_type_is(type.name, asset_schema(type)));
            other_names.push_back(type.name);
        }
    }
    add("asset", Json::object({{"type", "object"},
                               {"properties", Json::object({{"type", one_of(other_names)}})},
                               {"allOf", std::move(others)}}));
    add("tape", tape_schema());
    return files;
}

} // namespace pinwheel
