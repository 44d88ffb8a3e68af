#include "editor/rules/rules_panel.h"

#include "base/text.h"
#include "editor/actions/object_actions.h"
#include "editor/actions/value_actions.h"
#include "editor/rules/ready_made_actions.h"
#include "editor/ui/field.h"
#include "editor/ui/icons.h"
#include "editor/ui/layout.h"
#include "editor/ui/picker.h"
#include "editor/ui/theme.h"
#include "editor/ui/widget_record.h"
#include "editor/ui/widgets.h"
#include "sim/hierarchy.h"
#include "sim/ready/acting.h"
#include "sim/tiles/tile_maps.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr float name_width = 112;

using TagKinds = std::map<std::string, std::string_view, std::less<>>;

/// The tags that no object of the scene need have: those of tiles, and of what may be spawned or fired.
TagKinds tags_elsewhere(const World& world) {
    TagKinds tags;
    world.entities.each<const Shoot>([&](Entity, const Shoot&) { tags.emplace("bullet", "Tag"); });
    for (const auto& [path, asset] : world.project->assets) {
        if (asset.is(TypeId::container)) {
            for (const Json& record : asset.records(Section::objects)) {
                std::ranges::for_each(record["tags"].items(),
                                      [&](const Json& tag) { tags.emplace(tag.text(), "Tag"); });
            }
        }
    }
    world.entities.each<const TileMap>([&](Entity map, const TileMap&) {
        for (const TileMapView view(world, map); const TileSet& set : view.sets()) {
            for (const auto& [number, info] : set.tiles) {
                std::ranges::for_each(info.tags, [&](const std::string& tag) { tags.emplace(tag, "Tiles"); });
            }
        }
    });
    return tags;
}

/// Tags first, since a rule is mostly about a kind of thing.
std::vector<Option> name_options(const ShownWorld& shown) {
    const World& world = shown.world();
    TagKinds tags = tags_elsewhere(world);
    std::map<std::string, TypeId, std::less<>> names;
    each_object(world, {}, [&](Entity object) {
        const Type& type = type_info(world.get<Presence>(object).type);
        for (const std::string_view tag : tags_of(world, object)) {
            tags.emplace(tag, "Tag");
        }
        if (type.shelf == Shelf::general && type.id != TypeId::behavior && type.id != TypeId::collider &&
            type.id != TypeId::camera) {
            names.emplace(shown.name_of(object), type.id);
        }
    });
    std::vector<Option> options;
    for (const auto& [tag, kind] : tags) {
        options.push_back({tag, tag, icon::rule, std::string(kind)});
    }
    for (const auto& [name, type] : names) {
        if (!tags.contains(name)) {
            options.push_back({name, name, icon_of(type)});
        }
    }
    return options;
}

void draw_name(Session& session, const ShownWorld& shown, const ShownObject& rule, const std::string& side) {
    const UserWords names;
    const std::string_view current = rule.value(side).text();
    if (begin_dropdown(title_of(side), current.empty() ? shown.name_of(owner_of(shown.world(), rule.entity)) : current,
                       {}, px(name_width))) {
        const std::vector<Option> options = name_options(shown);
        if (const Option* chosen = pick_option(options, current)) {
            name_in_rule(session, rule.id, side, chosen->value);
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, px(4));
}

void change(Session& session, const ShownObject& rule, const std::string& name, const FieldEdit& edit) {
    if (edit.value) {
        set_object_values(session, "Change rule", {{rule.id, {name}, *edit.value}});
    }
    if (edit.ended) {
        session.end_gesture();
    }
}

void draw_value(Session& session, const ShownObject& rule, const std::string& name, float width) {
    change(session, rule, name,
           draw_field(title_of(name), session.project(), *rule.placed.find(name), rule.value(name), {px(width)}));
    tooltip(rule.placed.find(name)->help);
    ImGui::SameLine(0, px(4));
}

void draw_trigger(Session& session, const ShownObject& rule, bool is_hit) {
    if (begin_dropdown("When", is_hit ? "hits" : "runs out", {}, px(96))) {
        for (const bool hits : {true, false}) {
            if (menu_item({.label = hits ? "hits" : "runs out", .current = hits == is_hit})) {
                change(session, rule, "when", FieldEdit::at_once(hits ? "hit" : "cleared"));
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, px(4));
}

/// Why the rule may never fire; empty if there is no reason to think so.
std::string doubt_about(const World& world, const ShownObject& rule, const std::string& side, bool is_hit) {
    const std::string_view name = rule.value(side).text();
    const std::vector<Entity> found = objects_called(world, name);
    const auto can_be_hit = [&](Entity object) {
        return world.entities.has<TileMap>(object) || has_collider(world, object, false);
    };
    if (found.empty()) {
        return name.empty() || tags_elsewhere(world).contains(name)
                   ? ""
                   : fmt::format("Nothing here has the name or tag {} yet.", in_quotes(name));
    }
    return is_hit && !std::ranges::all_of(found, can_be_hit)
               ? fmt::format("What is called {} needs a collider to be hit.", in_quotes(name))
               : "";
}

void draw_rule(Session& session, const ShownWorld& shown, const ShownObject& rule) {
    const bool is_hit = rule.value("when") == "hit";
    const std::string_view action = rule.value("action").text();
    const bool ends_game = action == "win" || action == "lose" || action == "next_level" || action == "nothing";
    const bool is_about_me = is_hit || (!ends_game && action != "collect" && action != "score");

    draw_label("When", theme::muted);
    ImGui::SameLine(0, px(4));
    draw_name(session, shown, rule, is_hit ? "me" : "other");
    draw_trigger(session, rule, is_hit);
    if (is_hit) {
        draw_name(session, shown, rule, "other");
    }
    draw_value(session, rule, "action", 100);
    if (!is_hit && is_about_me) {
        draw_name(session, shown, rule, "me");
    }
    if (!ends_game && action != "kill") {
        draw_value(session, rule, "amount", 44);
    }

    std::string doubt = doubt_about(shown.world(), rule, "other", is_hit);
    doubt = doubt.empty() && is_about_me ? doubt_about(shown.world(), rule, "me", is_hit) : doubt;
    ImGui::Dummy({});
    align_right(2 * ImGui::GetFrameHeight());
    if (icon_button(doubt.empty() ? "More settings" : doubt, doubt.empty() ? icon::settings : icon::warning)) {
        session.select(shown.selection_of({rule.id}));
    }
    ImGui::SameLine(0, 0);
    if (icon_button("Remove rule", icon::remove)) {
        session.select(shown.selection_of({rule.id}));
        remove_selected_objects(session);
    }
}

void draw_add_rule(Session& session) {
    if (!begin_menu_below("Add rule", button("Add rule", icon::add))) {
        return;
    }
    const auto offer = [&](std::string_view label, std::initializer_list<Json::Member> props) {
        if (menu_item({label, icon::rule})) {
            add_rule(session, Json::object(props));
        }
    };
    offer("Collect items", {{"sound", "coin"}});
    offer("Win when none are left", {{"when", "cleared"}, {"action", "win"}, {"sound", "win"}});
    offer("Next level when none are left", {{"when", "cleared"}, {"action", "next_level"}, {"sound", "win"}});
    offer("Win at a goal", {{"other", "goal"}, {"action", "win"}, {"sound", "win"}});
    offer("Take damage from enemies", {{"other", "enemy"}, {"action", "damage"}, {"repeat", true}, {"sound", "hit"}});
    offer("Bullets hurt enemies", {{"me", "bullet"}, {"other", "enemy"}, {"action", "hurt"}, {"sound", "hit"}});
    offer("Lose when the player is gone",
          {{"when", "cleared"}, {"other", "player"}, {"action", "lose"}, {"sound", "lose"}});
    ImGui::EndPopup();
}

} // namespace

void draw_rules_panel(Workbench& bench, const ShownWorld& shown) {
    std::vector<Entity> rules;
    shown.world().entities.each<const Rule>([&](Entity object, const Rule&) { rules.push_back(object); });
    sort_by_age(shown.world(), rules);

    Rect rest = remaining_rect();
    const double line = ImGui::GetFrameHeightWithSpacing();
    const double wanted = line * static_cast<double>(rules.size() + 1) + px(theme::gap);
    {
        const Region region("Rules", cut_top(rest, std::floor(std::min(wanted, rest.size().y / 2))), px(4));
        const WidgetScope scope("Rules");
        for (std::size_t index = 0; index < rules.size(); ++index) {
            if (const std::optional<ShownObject> rule = shown.object(rules[index])) {
                const WidgetScope row(fmt::format("Rule {}", index + 1));
                draw_rule(bench.session, shown, *rule);
            }
        }
        draw_add_rule(bench.session);
        if (rules.empty()) {
            ImGui::SameLine();
            draw_label("Say what happens when things meet, with no code.", theme::muted);
        }
    }
    ImGui::SetCursorScreenPos(to_imgui(rest.min));
}

} // namespace pinwheel
