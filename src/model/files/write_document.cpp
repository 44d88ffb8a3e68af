#include "model/files/document.h"
#include "model/files/provenance_key.h"
#include "model/stack.h"
#include "model/tiles/tile_set.h"

#include <algorithm>

namespace pinwheel {
namespace {

using Names = std::vector<std::string_view>;

/// These properties come first, and the others by name. The order does not follow the tables of types, so neither
/// another file nor a later Pinwheel's new properties can change a file's text.
const Names& property_order() {
    static const Names order = {"enabled", "velocity", "when",   "me",     "joint", "other",
                                "action",  "amount",   "text",   "shape",  "model", "width",
                                "height",  "depth",    "radius", "points", "color", "texture"};
    return order;
}

void drop_if(Json& object, std::string_view key, const Json& unneeded) {
    if (const Json* value = object.find(key); value != nullptr && *value == unneeded) {
        object.erase(key);
    }
}

void drop_defaults(Json& object, std::span<const Property> properties) {
    for (const Property& property : properties) {
        Json* value = object.find(property.name);
        if (value != nullptr && property.kind == Kind::vector && property.accepts(*value)) {
            *value = to_json(to_vector(*value));
        }
        // An empty name is not the default: with no name, an object goes by its id. And of two defaults, either may
        // be the one that counts.
        if (property.name != "name" && property.preset_3d.is_null()) {
            drop_if(object, property.name, property.default_value());
        }
    }
}

/// Sorts the object under `key`, and drops it if it is empty.
void tidy_member(Json& owner, std::string_view key, const Names& order = {}) {
    if (Json* member = owner.find(key)) {
        sort_members(*member, order);
        drop_if(owner, key, Json::object());
    }
}

void tidy_props(Json& owner, const Type* defaults) {
    if (Json* props = owner.find("props"); props != nullptr && defaults != nullptr) {
        drop_defaults(*props, defaults->properties);
    }
    tidy_member(owner, "props", property_order());
}

/// Writes the three turns as one. An edit leaves to its template what it does not state, so there all must be stated.
void join_turns(Json& record, bool is_edit) {
    Json::Array turn;
    for (const char* key : {"rot_x", "rot_y", "rot"}) {
        const Json* degrees = record.find(key);
        if (degrees != nullptr ? !degrees->is_number() : is_edit) {
            return;
        }
        turn.emplace_back(record[key].number());
    }
    if (record.find("rot_x") != nullptr || record.find("rot_y") != nullptr) {
        record.erase("rot_x");
        record.erase("rot_y");
        record.set("rot", std::move(turn));
    }
}

void tidy_object(Json& record) {
    const Names& order = object_keys();
    drop_defaults(record, placement_properties());
    join_turns(record, false);
    drop_if(record, "name", Json(record["id"]));
    drop_if(record, "parent", "");
    drop_if(record, "tags", Json::array());
    tidy_props(record, record.find("asset") == nullptr ? find_type(record["type"].text()) : nullptr);
    if (Json* edits = record.find("edits"); edits != nullptr && edits->is_object()) {
        Json::Object kept;
        for (Json::Member& edit : edits->members()) {
            tidy_props(edit.value, nullptr);
            join_turns(edit.value, true);
            sort_members(edit.value, order);
            if (edit.value != Json::object()) {
                kept.push_back(std::move(edit));
            }
        }
        *edits = std::move(kept);
    }
    tidy_member(record, "edits");
    sort_members(record, order);
}

void tidy_node(Json& record, Json::Object& layout) {
    if (Json* position = record.find("pos")) {
        layout.push_back({std::string(id_of(record)), std::move(*position)});
        record.erase("pos");
    }
    tidy_member(record, "in");
    tidy_member(record, "next");
    drop_if(record, "ports", Json::object());
    drop_if(record, "hidden", Json::array());
    drop_if(record, "collapsed", false);
    sort_members(record, {"id", "type"});
    // A node reads as: what it is, its settings, its inputs, where the flow goes on.
    std::ranges::stable_sort(record.members(), {}, [](const Json::Member& member) {
        return member.key == "next" ? 2 : member.key == "in" ? 1 : 0;
    });
}

void tidy_step(Json& record, const Type& owner) {
    Names order = {"id", "type"};
    if (const StepType* type = find_step_type(owner, record["type"].text())) {
        drop_defaults(record, type->properties);
        std::ranges::copy(names_of(type->properties, &Property::name), std::back_inserter(order));
    }
    sort_members(record, order);
}

void tidy_tile(Json& record) {
    Names order = names_of(tile_properties(), &Property::name);
    order.insert(order.begin(), "id");
    drop_defaults(record, tile_properties());
    tidy_member(record, "props");
    sort_members(record, order);
}

void tidy_record(Json& record, const Type& owner, Section section, Json::Object& layout) {
    switch (section) {
    case Section::objects: tidy_object(record); break;
    case Section::nodes: tidy_node(record, layout); break;
    case Section::frames: sort_members(record, {"id", "rect", "turned", "trim"}); break;
    case Section::pictures: sort_members(record, {"id", "texture"}); break;
    case Section::tiles: tidy_tile(record); break;
    case Section::rows:
        drop_if(record, "x", 0);
        sort_members(record, {"id", "x", "cells"});
        break;
    case Section::effects:
    case Section::modifiers: tidy_step(record, owner); break;
    case Section::variables:
        if (const KindInfo* kind = find_kind(record["kind"].text())) {
            drop_if(record, "value", kind->zero);
        }
        sort_members(record, {"id", "kind", "value"});
        break;
    }
}

/// Adds a holder's objects, which are its last member, to `text` as `json_document` would. A large scene is saved
/// after every edit, so only the lines that have changed are made anew.
std::string with_objects(std::string text, const Records& objects) {
    constexpr std::string_view ending = "\n}\n";
    text.resize(text.size() - ending.size());
    std::string_view gap = ",\n \"objects\": [\n  ";
    for (const Json& record : objects) {
        std::string& line = objects.kept_text(record);
        if (line.empty()) {
            Json tidied = record;
            tidy_object(tidied);
            line = json_line(tidied);
        }
        text.append(std::exchange(gap, ",\n  ")).append(line);
    }
    text.append("\n ]").append(ending);
    return text;
}

} // namespace

void sort_members(Json& object, const std::vector<std::string_view>& first) {
    const auto rank = [&](const Json::Member& member) {
        return std::pair(std::ranges::find(first, member.key), std::string_view(member.key));
    };
    if (!std::ranges::is_sorted(object.members(), {}, rank)) {
        std::ranges::sort(object.members(), {}, rank);
    }
}

std::string write_document(const Asset& asset) {
    if (!asset.damage.empty()) {
        return asset.damaged_text.value_or("");
    }
    if (asset.is(TypeId::script)) {
        return asset.source;
    }
    Json document = asset.fields;
    if (!asset.is(TypeId::project)) {
        if (document.find("type") == nullptr) {
            document.set("type", asset.type->name);
        }
        // project.json spells everything out, for the tools that read it.
        drop_defaults(document, asset.type->settings);
    }
    tidy_props(document, asset.type);
    tidy_member(document, "actions");
    tidy_member(document, "contexts");
    Names order = names_of(asset.type->settings, &Property::name);
    order.insert(order.begin(), {"type", "format"});
    order.insert(order.end(), {"props", provenance_key});
    sort_members(document, order);

    if (const Records& objects = asset.records(Section::objects); !objects.empty()) {
        return with_objects(json_document(document), objects);
    }
    Json::Object layout;
    for (const Section section : asset.type->sections) {
        Json::Array records(asset.records(section).begin(), asset.records(section).end());
        for (Json& record : records) {
            tidy_record(record, *asset.type, section, layout);
        }
        if (!records.empty()) {
            document.set(section_name(section), std::move(records));
        }
    }
    if (!layout.empty()) {
        document.set("layout", std::move(layout));
    }
    return asset.type->is_media() && document.members().size() == 1 ? "" : json_document(document);
}

} // namespace pinwheel
