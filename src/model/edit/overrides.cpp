#include "model/edit/overrides.h"

#include "model/schema/compounds.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Where `holder` stores what it says about a property of the object `id`.
SetValue place_of(const Asset& holder, std::string_view id, const Property& property) {
    SetValue place{{holder.path, Section::objects, std::string(record_id(id))}, {}, {}};
    if (place.at.id != id) {
        place.keys = {"edits", std::string(id.substr(place.at.id.size() + 1))};
    }
    if (!is_placement(property)) {
        place.keys.emplace_back("props");
    }
    place.keys.push_back(property.name);
    return place;
}

void drop_value(Transaction& transaction, const Asset& holder, std::string_view id, const Property& property) {
    SetValue place = place_of(holder, id, property);
    transaction.erase(std::move(place.at), std::move(place.keys));
}

/// The container that the content `id` comes from, and the content's id in there.
std::pair<const Asset*, std::string_view> one_level_in(const Project& project, const Asset& holder,
                                                       std::string_view id) {
    return {find_placed(project, holder, record_id(id))->asset, id.substr(record_id(id).size() + 1)};
}

} // namespace

bool same_value(const Property& property, const Json& a, const Json& b) {
    switch (property.kind) {
    case Kind::vector: return to_vector(a) == to_vector(b);
    case Kind::color: return parse_color(a.text()) == parse_color(b.text());
    case Kind::structure: return completed(property, a) == completed(property, b);
    default: return a == b;
    }
}

const Json* asset_value(const Placed& object, const Property& property) {
    return object.asset != nullptr && !object.asset->is(TypeId::script) && !is_placement(property)
               ? &property.or_default(object.asset->fields["props"][property.name])
               : nullptr;
}

bool deviates(const Placed& object) {
    const auto differs = [&](const Property& property) {
        return property.name != "editor_offset" &&
               !same_value(property, object.value(property), object.base_value(property));
    };
    if (object.is_content()) {
        return object.edited_here && (std::ranges::any_of(placement_properties(), differs) ||
                                      std::ranges::any_of(object.properties, differs));
    }
    return object.asset != nullptr && object.record->find("props") != nullptr &&
           std::ranges::any_of(object.properties, differs);
}

void set_object_value(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                      Json value) {
    if (same_value(property, value, object.base_value(property))) {
        drop_value(transaction, holder, object.id, property);
    } else {
        SetValue place = place_of(holder, object.id, property);
        transaction.set(std::move(place.at), std::move(place.keys), std::move(value));
    }
}

void set_asset_value(Transaction& transaction, const Asset& asset, std::string_view name, Json value) {
    const std::string key(name);
    if (find_property(asset.type->settings, name) != nullptr) {
        transaction.set({asset.path}, {key}, std::move(value));
    } else if (find_property(asset.type->properties, name) != nullptr) {
        transaction.set({asset.path}, {"props", key}, std::move(value));
    } else {
        transaction.erase({asset.path}, {"props", key});
        transaction.set({asset.path, Section::variables, key}, {"value"}, std::move(value));
    }
}

void apply_to_container(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                        Json value) {
    const auto [container, inner] = one_level_in(transaction.project(), holder, object.id);
    set_object_value(transaction, *container, *find_placed(transaction.project(), *container, inner), property,
                     std::move(value));
    drop_value(transaction, holder, object.id, property);
}

void apply_to_asset(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                    Json value) {
    set_asset_value(transaction, *object.asset, property.name, std::move(value));
    std::pair<const Asset*, std::string_view> level(&holder, object.id);
    for (; record_id(level.second) != level.second;
         level = one_level_in(transaction.project(), *level.first, level.second)) {
        drop_value(transaction, *level.first, level.second, property);
    }
    drop_value(transaction, *level.first, level.second, property);
}

} // namespace pinwheel
