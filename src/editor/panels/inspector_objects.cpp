#include "editor/actions/asset_actions.h"
#include "editor/actions/object_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/idle_rows.h"
#include "editor/panels/inspector.h"
#include "editor/panels/property_row.h"
#include "editor/rules/ready_made_actions.h"
#include "editor/scene/joint_figure.h"
#include "editor/tiles/tile_page.h"
#include "editor/ui/layout.h"
#include "editor/ui/picker.h"
#include "model/edit/overrides.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// The first is the one whose values the fields show.
using Objects = std::span<const ShownObject>;

/// Edits reach every selected object, but only this many are asked whether they agree.
constexpr std::size_t most_compared = 64;

// In the order of `Base`.
constexpr std::array reset_titles = {"Reset to scene", "Reset to container", "Reset to asset", "Reset to 0"};
constexpr std::array apply_titles = {"Apply to scene", "Apply to container", "Apply to asset", ""};

struct Offers {
    std::vector<Base> resets;
    std::vector<Base> applies;
};

Offers offers_for(Objects objects, const PropertyName& name) {
    Offers offers;
    for (const ShownObject& object : objects) {
        const Property& property = *name.in(object.placed);
        const Json* nearer = nullptr;
        for (const std::vector<Deviation> deviations = deviations_of(object, property);
             const auto& [base, value] : deviations) {
            if ((nearer == nullptr || !same_value(property, *nearer, value)) &&
                std::ranges::count(offers.resets, base) == 0) {
                offers.resets.push_back(base);
            }
            // Of several objects, there is no telling whose value is meant.
            if (objects.size() == 1 && base != Base::zero) {
                offers.applies.push_back(base);
            }
            nearer = &value;
        }
    }
    return offers;
}

bool all_have(Objects objects, const Property& property) {
    return std::ranges::all_of(objects, [&](const ShownObject& object) {
        const Property* own = PropertyName::of(property).in(object.placed);
        return own != nullptr && own->kind == property.kind;
    });
}

/// Whether it only gives its parent or its scene a way to behave, so that its own place means nothing.
bool is_placeless(const Type& type) {
    return type.shelf == Shelf::ready_made || type.shelf == Shelf::rules;
}

/// What a behaviour remembers shows only while the game runs.
bool is_spared(const ShownObject& object, const Property& property) {
    const bool is_about_place = (is_placement(property) && property.name != "name") || property.name == "velocity";
    return ((property.is_quiet && !object.running.is_object()) ||
            (is_about_place && is_placeless(*object.placed.type))) &&
           same_value(property, object.value(property), property.default_in(object.placed.in_3d));
}

void draw_value(Session& session, Objects objects, const Property& property) {
    const ShownObject& first = objects.front();
    const bool is_3d = is_in_3d(ShownWorld(session).world(), first.entity);
    if ((objects.size() == 1 && is_spared(first, property)) || !applies(property.spaces, is_3d)) {
        return;
    }
    const PropertyName name = PropertyName::of(property);
    const Offers offers = offers_for(objects, name);
    PropertyRow row{.is_3d = is_3d};
    for (const Base base : offers.resets) {
        row.resets.emplace_back(reset_titles[static_cast<std::size_t>(base)]);
    }
    for (const Base base : offers.applies) {
        row.applies.emplace_back(apply_titles[static_cast<std::size_t>(base)]);
    }
    row.mixed = std::ranges::any_of(objects, [&](const ShownObject& object) {
        return !same_value(property, object.value(*name.in(object.placed)), first.value(property));
    });
    if (objects.size() == 1 && first.placed.type->id == TypeId::sprite) {
        row.texture = first.value("texture").text();
        row.size = {first.value("width").number(), first.value("height").number()};
    }

    const RowEdit edit = draw_property_row(session.project(), property, first.value(property), row);
    edit_selected_values(session, edit.field, first.id, property);
    if (edit.field.list_to_open) {
        session.open_list(
            {{Selection::Of::objects, session.holder_path(), {first.id}}, property.name, *edit.field.list_to_open});
    } else if (edit.reset) {
        reset_selected_values(session, property, offers.resets[*edit.reset]);
    } else if (edit.apply) {
        apply_value(session, first.id, property, offers.applies[*edit.apply]);
    } else if (edit.fit) {
        set_object_values(session, "Fit to picture",
                          {{first.id, {"width"}, edit.fit->x}, {first.id, {"height"}, edit.fit->y}});
        session.end_gesture();
    }
}

void draw_tags(Session& session, const World& world, Objects objects) {
    const auto text_of = [&](const ShownObject& object) {
        std::string text;
        for (const std::string_view tag : tags_of(world, object.entity)) {
            text.append(text.empty() ? "" : ", ").append(tag);
        }
        return text;
    };
    const std::string text = text_of(objects.front());
    const Property tags{"tags", Kind::text, {}, "Words that logic can find it by, with commas between them."};
    const bool mixed = std::ranges::any_of(objects, [&](const ShownObject& object) { return text_of(object) != text; });
    edit_selected_tags(session, draw_property_row(session.project(), tags, text, {.mixed = mixed}).field);
}

std::vector<Option> parent_options(const Session& session, const ShownWorld& shown) {
    const World& world = shown.world();
    std::vector<Option> options = {{"", "None", icon::blocked}};
    Entity selected;
    each_object(world, {}, [&](Entity object) {
        if (selected && is_within(world, object, selected)) {
            return;
        }
        const Presence& presence = world.get<Presence>(object);
        std::string id = shown.id_of(object);
        selected = session.is_selected_object(id) ? object : Entity();
        if (!selected && !presence.spawned && !shown.is_content(object)) {
            options.push_back({std::move(id), std::string(shown.name_of(object)), icon_of(presence.type)});
        }
    });
    return options;
}

void draw_parent(Session& session, const ShownWorld& shown, Objects objects) {
    const auto parent_of = [&](const ShownObject& object) { return shown.world().get<Links>(object.entity).parent; };
    const Entity parent = parent_of(objects.front());
    const bool mixed = std::ranges::count(objects, parent, parent_of) < std::ssize(objects);
    draw_field_label("Parent", "It moves, switches off and is removed with its parent.");
    const UserWords names;
    if (begin_dropdown("Parent",
                       mixed    ? "Several"
                       : parent ? shown.name_of(parent)
                                : "None",
                       {}, ImGui::GetContentRegionAvail().x)) {
        const std::vector<Option> options = parent_options(session, shown);
        if (const Option* chosen = pick_option(options, shown.id_of(parent))) {
            reparent_objects(session, session.selection().ids, chosen->value);
        }
        ImGui::EndPopup();
    }
}

void draw_partner(Session& session, const ShownWorld& shown, const ShownObject& joint, const Property& property) {
    const std::string_view current = joint.value(property).text();
    draw_field_label("Other", "The body that it is tied to. You can also drag its white handle onto one.");
    const UserWords names;
    if (begin_dropdown("Other", current.empty() ? "The world" : current, {}, ImGui::GetContentRegionAvail().x)) {
        std::vector<Option> options = {{"", "The world", icon_of(TypeId::scene)}};
        for (const Entity partner : partners_of(shown.world(), joint.entity)) {
            const std::string name(shown.name_of(partner));
            options.push_back({name, name, icon_of(TypeId::body)});
        }
        if (const Option* chosen = pick_option(options, current)) {
            edit_selected_values(session, FieldEdit::at_once(chosen->value), joint.id, property);
        }
        ImGui::EndPopup();
    }
}

void draw_base(Session& session, const Asset& asset) {
    draw_field_label("Asset", "It follows this asset in every value that is not changed here.");
    const UserWords name;
    if (button(asset.name(), can_open(asset) ? icon::edit : icon_of(asset.type->id), ButtonStyle::normal,
               ImGui::GetContentRegionAvail().x)) {
        open_asset(session, asset);
        session.select({Selection::Of::asset, asset.path});
    }
    name_widget("Asset");
    tooltip("Edit " + asset.path);
}

void draw_add_behavior(Workbench& bench, const std::string& owner, float width) {
    if (!begin_menu_below("Add behavior", button("Add behavior", icon::behavior, ButtonStyle::normal, width))) {
        return;
    }
    command_menu_item(bench, "New behavior");
    command_menu_item(bench, "New script");
    ImGui::Separator();
    for (const Shelf shelf : {Shelf::ready_made, Shelf::physics}) {
        for (const Type& type : types()) {
            if (type.shelf != shelf || !applies(type.spaces, bench.session.stage().world().is_3d)) {
                continue;
            }
            if (menu_item({type.title, icon_of(type.id)})) {
                add_ready_made(bench.session, type.id, owner);
            }
            tooltip(type.help);
        }
    }
    ImGui::Separator();
    const UserWords names;
    for (const auto& [path, asset] : bench.session.project().assets) {
        push_id(path);
        if (asset.is_behavior() && menu_item({asset.name(), icon_of(asset.type->id)})) {
            drop_asset(bench.session, path, {}, owner);
        }
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void draw_buttons(Workbench& bench, Objects objects) {
    ImGui::Dummy({0, px(4)});
    const float whole = ImGui::GetContentRegionAvail().x;
    const ShownObject& object = objects.front();
    const TypeId type = object.placed.type->id;
    if (objects.size() > 1) {
        command_button(bench, "Create container", ButtonStyle::normal, whole);
        command_button(bench, "Remove", ButtonStyle::normal, whole);
        return;
    }
    if (object.has_record() && type != TypeId::behavior && type != TypeId::collider &&
        type_info(type).shelf == Shelf::general) {
        const float half = std::floor((whole - ImGui::GetStyle().ItemSpacing.x) / 2);
        const bool side_by_side = half >= button_width("Drop to ground", icon::behavior) ||
                                  (!object.placed.in_3d && half >= button_width("Add behavior", icon::behavior));
        command_button(bench,
                       is_in_3d(ShownWorld(bench.session).world(), object.entity) ? "Drop to ground" : "Add collider",
                       ButtonStyle::normal, side_by_side ? half : whole);
        if (side_by_side) {
            ImGui::SameLine();
        }
        draw_add_behavior(bench, object.id, side_by_side ? half : whole);
    }
    if (object.has_record() && type == TypeId::container) {
        command_button(bench, "Unpack container", ButtonStyle::normal, whole);
    }
}

void draw_head(const ShownWorld& shown, const ShownObject& first, std::size_t count) {
    if (count > 1) {
        draw_page_title(icon::select_all, fmt::format("{} objects", count), {});
        return;
    }
    draw_page_title(icon_of(first.placed.type->id), shown.name_of(first.entity), first.placed.type->title);
    if (first.placed.placeholder) {
        draw_note(icon::error, theme::error, "What it is based on is missing. The console says more.");
    } else if (first.is_spawned()) {
        draw_note(icon::game, theme::muted, "The game made this. It goes when the game stops.");
    } else if (first.placed.is_content()) {
        draw_note(icon::link, theme::muted,
                  fmt::format("Part of {}. Changes here affect this copy only.", first.placed.holder->name()));
    }
}

} // namespace

void draw_objects_page(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    const ShownWorld shown(session);
    std::vector<ShownObject> objects;
    for (const Entity entity : shown.objects_in(session.selection(), most_compared)) {
        if (std::optional<ShownObject> object = shown.object(entity)) {
            objects.push_back(std::move(*object));
        }
    }
    if (objects.empty()) {
        return;
    }
    const Placed& first = objects.front().placed;
    draw_head(shown, objects.front(), session.selection().ids.size());
    std::optional<Region> rest;
    if (objects.size() == 1 && first.type->id == TypeId::particles) {
        easel.particles.draw(easel, session.project(), first.asset,
                             properties_of(shown.world(), objects.front().entity));
        rest.emplace("values", remaining_rect());
        if (first.asset == nullptr) {
            draw_paragraph("For presets and modifiers, make Particles with + in Assets, and drag those here.");
        }
    }

    if (objects.size() == 1 && first.type->id == TypeId::tilemap && first.asset != nullptr) {
        draw_tile_page(bench, easel, *first.asset);
    } else if (objects.size() == 1 && is_placeless(*first.type)) {
        draw_paragraph(first.type->help);
    }
    for (const Property& property : placement_properties()) {
        // A running scene is shown as it is.
        if (property.name != "editor_offset" || shown.live() == nullptr) {
            draw_value(session, objects, property);
        }
    }
    if (std::ranges::none_of(objects, &Placed::is_content, &ShownObject::placed)) {
        draw_tags(session, shown.world(), objects);
    }
    if (std::ranges::all_of(objects, &ShownObject::has_record)) {
        draw_parent(session, shown, objects);
    }

    const auto all_share = [&](auto Placed::* part) {
        return std::ranges::all_of(objects,
                                   [&](const ShownObject& object) { return object.placed.*part == first.*part; });
    };
    draw_heading(all_share(&Placed::type) ? first.type->title : "In common");
    if (first.asset != nullptr && all_share(&Placed::asset)) {
        draw_base(session, *first.asset);
    }
    for (const Property& property : first.properties) {
        if (&property == first.properties.data() + first.type->properties.size() && all_share(&Placed::asset)) {
            draw_heading("Variables");
        }
        const auto is_idle_in = [&](const ShownObject& object) { return is_idle(object, property); };
        if (objects.size() == 1 && first.type->id == TypeId::joint && property.name == "other") {
            draw_partner(session, shown, objects.front(), property);
        } else if (all_have(objects, property) && !std::ranges::all_of(objects, is_idle_in)) {
            draw_value(session, objects, property);
        }
    }
    draw_buttons(bench, objects);
}

} // namespace pinwheel
