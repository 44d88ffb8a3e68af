#include "editor/actions/asset_actions.h"
#include "editor/actions/object_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/inspector.h"
#include "editor/ui/layout.h"
#include "sim/fields.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

void draw_value(Session& session, const Placed& object, const Property& property) {
    // Where an object is, and what a bare one is like, follows nothing that it could deviate from.
    const bool follows = object.is_content() || (object.asset != nullptr && !is_placement(property));
    const FieldEdit edit = draw_property_row(session.project(), property, object.value(property),
                                             follows ? &object.base_value(property) : nullptr);
    edit_object_value(session, edit, object, property);
}

void draw_tags(Session& session, const Placed& object) {
    std::string text;
    for (const Json& tag : object.tags()) {
        text += (text.empty() ? "" : ", ") + std::string(tag.text());
    }
    const Property tags{"tags", Kind::text, {}, "Words that logic can find it by, with commas between them."};
    edit_object_tags(session, draw_property_row(session.project(), tags, text, nullptr), object);
}

void draw_parent(Session& session, const Placed& object) {
    constexpr int most_listed = 100;
    const std::vector<Placed>& all = session.stage().outline().objects;
    const Placed* parent = object.parent < 0 ? nullptr : &all[object.parent];
    draw_field_label("Parent", "It moves, switches off and is removed with its parent.");
    if (!begin_dropdown("Parent", parent != nullptr ? parent->name() : "None", {}, ImGui::GetContentRegionAvail().x)) {
        return;
    }
    const std::string search = search_input("Search");
    if (menu_item({.label = "None", .symbol = icon::blocked, .current = parent == nullptr})) {
        reparent_objects(session, {object.id}, {});
    }
    int listed = 0;
    for (const Placed& other : all) {
        const bool is_below = &other >= &object && &other < all.data() + object.end;
        if (is_below || other.is_content() || !matches_search(other.name(), search)) {
            continue;
        }
        if (++listed > most_listed) {
            draw_label("Type to find the others", theme::faint);
            break;
        }
        push_id(other.id);
        if (menu_item({.label = other.name(), .symbol = icon_of(other.type->id), .current = &other == parent})) {
            reparent_objects(session, {object.id}, other.id);
        }
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void draw_base(Session& session, const Asset& asset) {
    draw_field_label("Asset", "It follows this asset in every value that is not changed here.");
    if (button(asset.name(), can_open(asset) ? icon::edit : icon_of(asset.type->id), ButtonStyle::normal,
               ImGui::GetContentRegionAvail().x)) {
        open_asset(session, asset);
        session.select({Selection::Of::asset, asset.path});
    }
    tooltip("Edit " + asset.path);
}

void draw_additions(Workbench& bench, const Placed& object) {
    ImGui::Dummy({0, px(4)});
    const float width = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    const bool side_by_side = width >= button_width("Add behavior", icon::behavior);
    const float each = side_by_side ? width : ImGui::GetContentRegionAvail().x;
    command_button(bench, "Add collider", ButtonStyle::normal, each);
    if (side_by_side) {
        ImGui::SameLine();
    }
    if (!begin_menu_below("Add behavior", button("Add behavior", icon::behavior, ButtonStyle::normal, each))) {
        return;
    }
    command_menu_item(bench, "New behavior");
    for (const auto& [path, asset] : bench.session.project().assets) {
        push_id(path);
        if (asset.is(TypeId::behavior) && menu_item({asset.name(), icon::link})) {
            drop_asset(bench.session, path, {}, object.id);
        }
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

} // namespace

void draw_object_page(Workbench& bench, const Placed& object) {
    Session& session = bench.session;
    draw_page_title(icon_of(object.type->id), object.name(), object.type->title);
    if (object.placeholder) {
        draw_note(icon::error, theme::error, "What it is based on is missing. The console says more.");
    } else if (object.is_content()) {
        draw_note(icon::link, theme::muted,
                  fmt::format("Part of {}. Changes here affect this copy only.", object.holder->name()));
    }
    for (const Property& property : placement_properties()) {
        draw_value(session, object, property);
    }
    if (!object.is_content()) {
        draw_tags(session, object);
        draw_parent(session, object);
    }

    draw_heading(object.type->title);
    if (object.asset != nullptr) {
        draw_base(session, *object.asset);
    }
    for (const Property& property : object.properties) {
        if (&property == object.properties.data() + object.type->properties.size()) {
            draw_heading("Variables");
        }
        draw_value(session, object, property);
    }
    if (!object.is_content() && object.type->id != TypeId::behavior && object.type->id != TypeId::collider) {
        draw_additions(bench, object);
    }
}

void draw_running_object_page(const Project& project, const World& world, Entity object) {
    const Identity& identity = world.get<Identity>(object);
    const Type& type = type_info(world.get<Presence>(object).type);
    const Position& position = world.get<Position>(object);
    const Pose& pose = world.get<Pose>(object);
    const std::string_view name = world.symbols.text(identity.name);
    draw_page_title(icon_of(type.id), name, type.title);
    const Json placement = Json::object({{"name", name},
                                         {"pos", to_json({position.x, position.y, position.z})},
                                         {"rot", pose.rotation},
                                         {"scale", to_json({pose.scale_x, pose.scale_y})}});
    for (const Property& property : placement_properties()) {
        draw_property_row(project, property, placement[property.name], nullptr);
    }

    draw_heading(type.title);
    const Asset* asset = world.project->find(world.symbols.text(identity.asset));
    const Json values = properties_of(world, object);
    for (Property property : asset != nullptr ? asset->properties() : type.properties) {
        // A running game's objects are given by name.
        property.kind = property.kind == Kind::object ? Kind::text : property.kind;
        draw_property_row(project, property, values[property.name], nullptr);
    }
}

} // namespace pinwheel
