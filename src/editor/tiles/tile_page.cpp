#include "editor/tiles/tile_page.h"

#include "editor/actions/asset_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/property_row.h"
#include "editor/tiles/tile_actions.h"
#include "editor/tiles/tile_palette.h"
#include "editor/ui/icons.h"
#include "editor/ui/picker.h"
#include "editor/ui/theme.h"
#include "editor/ui/widget_record.h"
#include "model/tiles/tile_grid.h"
#include "sim/hierarchy.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// For a dropdown with an icon after it.
float width_before_icon() {
    return ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(2);
}

void draw_layers(Workbench& bench) {
    const ShownWorld shown(bench.session);
    const Entity current = selected_tile_map(shown, bench.session.selection());
    const UserWords names;
    if (begin_dropdown("Layer", shown.name_of(current), icon::tilemap, width_before_icon())) {
        std::vector<Option> options;
        each_object(shown.world(), {}, [&](Entity object) {
            if (shown.world().entities.has<TileMap>(object)) {
                options.push_back({shown.id_of(object), std::string(shown.name_of(object)), icon::tilemap});
            }
        });
        if (const Option* chosen = pick_option(options, shown.id_of(current))) {
            bench.session.select(shown.selection_of({chosen->value}));
        }
        ImGui::EndPopup();
    } else {
        tooltip("The layer that is painted on. Each is a tile map of its own.");
    }
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Add tile map");
}

void draw_tools(Workbench& bench) {
    const TileTools& tools = bench.scene.tiles;
    // In the order of `TileTool`.
    constexpr std::array titles = {"Stop painting", "Brush", "Rectangle", "Fill", "Eraser", "Pick tiles"};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        command_switch(bench, titles[index], tools.tool == static_cast<TileTool>(index));
        ImGui::SameLine(0, px(2));
    }
    ImGui::NewLine();
    for (const char* title : {"Mirror tiles", "Flip tiles", "Turn tiles"}) {
        command_icon(bench, title);
        ImGui::SameLine(0, px(2));
    }
    command_switch(bench, "Auto-tile", tools.auto_tiles);
}

/// Returns the one that the palette is to show, if any.
const Asset* draw_set_picker(Workbench& bench, const Asset& map) {
    Session& session = bench.session;
    const Project& project = session.project();
    const std::vector<std::string_view> own = tile_set_paths(map);
    const Asset* set = project.find(bench.scene.tiles.palette, TypeId::tileset);
    set = set != nullptr || own.empty() ? set : project.find(own.front(), TypeId::tileset);

    const UserWords names;
    if (begin_dropdown("Tile set", set != nullptr ? set->name() : "Choose a picture", icon::tileset,
                       width_before_icon())) {
        std::vector<Option> options;
        for (const TypeId type : {TypeId::tileset, TypeId::texture}) {
            for (const auto& [path, asset] : project.assets) {
                if (asset.is(type)) {
                    options.push_back({path, type == TypeId::tileset ? std::string(asset.name()) : path, icon_of(type),
                                       type == TypeId::texture ? "New tile set" : ""});
                }
            }
        }
        if (const Option* chosen = pick_option(options, set != nullptr ? set->path : "")) {
            if (const Asset* picked = project.find(chosen->value, TypeId::tileset)) {
                set = picked;
            } else {
                add_tile_set(session, bench.scene.tiles, chosen->value);
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, px(2));
    if (icon_button("Edit tile set", icon::edit) && set != nullptr) {
        session.select({Selection::Of::asset, set->path});
    }
    return set;
}

void draw_grid_rows(Session& session, const Asset& map) {
    draw_heading("Grid");
    const bool is_shifted = map.value("grid") == "staggered" || map.value("grid") == "hexagonal";
    for (const Property& setting : map.type->settings) {
        const Json& value = map.value(setting.name);
        if (setting.kind != Kind::list && (!setting.is_quiet || is_shifted || value != setting.default_value())) {
            edit_asset_value(session, draw_property_row(session.project(), setting, value).field, map, setting);
        }
    }
}

} // namespace

void draw_tile_page(Workbench& bench, Easel& easel, const Asset& map) {
    draw_layers(bench);
    draw_tools(bench);
    if (const Asset* set = draw_set_picker(bench, map)) {
        draw_tile_palette(bench, easel, *set);
        draw_tile_rows(bench, *set);
    }
    draw_grid_rows(bench.session, map);
    draw_heading("Object");
}

} // namespace pinwheel
