#include "editor/values/list_place.h"

#include "editor/graph/diagram/card.h"
#include "editor/graph/edit/node_edits.h"
#include "editor/scene/shown_world.h"
#include "logic/graph/graph.h"
#include "model/edit/overrides.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// The whole value of a place's property, of which the list may be one field.
struct Held {
    Property property;
    Json value;
    std::string owner;
    std::function<void(Transaction&, Json)> store;
};

std::optional<Held> held_by_asset(const Asset& behavior, const std::string& name) {
    const std::vector<Property> variables = behavior.properties();
    const Property* variable = find_property(variables, name);
    if (variable == nullptr) {
        return std::nullopt;
    }
    const bool is_own = find_property(behavior.type->properties, name) != nullptr;
    return Held{*variable, is_own ? behavior.value(name) : variable->default_value(),
                fmt::format(fmt::runtime(is_own ? "of {}" : "the default in {}"), behavior.name()),
                [&behavior, name](Transaction& transaction, Json value) {
                    set_asset_value(transaction, behavior, name, std::move(value));
                }};
}

std::optional<Held> held_by_object(Session& session, const ValuePlace& place) {
    if (place.owner.asset != session.holder_path()) {
        return std::nullopt;
    }
    const ShownWorld shown(session);
    const std::optional<ShownObject> object = shown.object(shown.find(place.owner.ids.front()));
    const Property* variable = object ? find_property(object->placed.properties, place.property) : nullptr;
    if (variable == nullptr) {
        return std::nullopt;
    }
    return Held{*variable, object->value(*variable), fmt::format("of {}", shown.name_of(object->entity)),
                [shown, object = *object, variable](Transaction& transaction, const Json& value) {
                    shown.set_value(transaction, object, *variable, value);
                }};
}

std::optional<Held> held_by_node(const Project& project, const Asset& behavior, const ValuePlace& place) {
    const std::string& id = place.owner.ids.front();
    const Json* record = behavior.records(Section::nodes).find(id);
    const Function* function = record != nullptr ? find_function((*record)["type"].text()) : nullptr;
    if (function == nullptr) {
        return std::nullopt;
    }
    const Signature signature = graph_scope(project, behavior).signature_of(*function, *record);
    const Property* setting = find_property(signature.settings, place.property);
    const Property* property = setting != nullptr ? setting : find_property(signature.inputs, place.property);
    const Json& stated = (setting != nullptr ? *record : (*record)["in"])[place.property];
    if (property == nullptr || stated.find("from") != nullptr) {
        return std::nullopt;
    }
    return Held{
        *property, property->or_default(stated), fmt::format("of {} in {}", node_title(*record), behavior.name()),
        [&behavior, id, property = *property, store = setting != nullptr ? set_node_setting : set_node_input](
            Transaction& transaction, Json value) { store(transaction, behavior, id, property, std::move(value)); }};
}

std::optional<Held> held_at(Session& session, const ValuePlace& place) {
    const Asset* asset = session.project().find(place.owner.asset);
    if (asset == nullptr) {
        return std::nullopt;
    }
    switch (place.owner.of) {
    case Selection::Of::asset: return held_by_asset(*asset, place.property);
    case Selection::Of::objects: return held_by_object(session, place);
    case Selection::Of::nodes: return held_by_node(session.project(), *asset, place);
    default: return std::nullopt;
    }
}

} // namespace

std::optional<PlacedList> list_at(Session& session, const ValuePlace& place) {
    std::optional<Held> held = held_at(session, place);
    if (held && !place.field.empty()) {
        const Property* field = find_property(held->property.fields, place.field);
        if (field == nullptr || field->kind != Kind::list) {
            return std::nullopt;
        }
        return PlacedList{*field, completed(held->property, held->value)[place.field], std::move(held->owner)};
    }
    if (!held || held->property.kind != Kind::list) {
        return std::nullopt;
    }
    return PlacedList{std::move(held->property), std::move(held->value), std::move(held->owner)};
}

void store_list_at(Session& session, Transaction& transaction, const ValuePlace& place, Json items) {
    const std::optional<Held> held = held_at(session, place);
    if (!held) {
        return;
    }
    Json value = place.field.empty() ? Json() : completed(held->property, held->value);
    (place.field.empty() ? value : value.set(place.field, {})) = std::move(items);
    if (held->property.accepts(value)) {
        held->store(transaction, std::move(value));
    }
}

} // namespace pinwheel
