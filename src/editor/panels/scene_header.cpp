#include "editor/panels/scene_header.h"

#include "editor/commands.h"
#include "editor/panels/command_widgets.h"
#include "editor/ui/picker.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr float grid_size_width = 60;

void draw_container_picker(Session& session, const Asset& container) {
    const UserWords names;
    if (!begin_dropdown("Open container", container.name(), icon::container, px(180))) {
        return;
    }
    std::vector<Option> options;
    for (const auto& [path, asset] : session.project().assets) {
        if (asset.is(TypeId::container)) {
            options.push_back({path, std::string(asset.name()), icon::container});
        }
    }
    if (const Option* chosen = pick_option(options, container.path)) {
        session.open(*session.project().find(chosen->value));
    }
    ImGui::EndPopup();
}

void draw_switch(Workbench& bench, std::string_view title, bool on) {
    command_switch(bench, title, on);
    ImGui::SameLine(0, px(2));
}

void draw_grid_size(double& grid_size, bool is_3d) {
    if (begin_dropdown("Grid size", number_text(grid_size), {}, px(grid_size_width + (is_3d ? 10 : 0)))) {
        for (const double size : is_3d ? std::vector<double>{0.1, 0.25, 0.5, 1, 2, 4}
                                       : std::vector<double>{1, 2, 4, 8, 10, 16, 20, 24, 32, 48, 64}) {
            const std::string label = number_text(size) + (is_3d ? " m" : " px");
            grid_size = menu_item({.label = label, .current = size == grid_size}) ? size : grid_size;
        }
        ImGui::EndPopup();
    } else {
        tooltip(is_3d ? "The grid's size, in metres" : "The grid's size, in pixels");
    }
    ImGui::SameLine(0, px(2));
}

std::string census_of(const World& world) {
    std::size_t behaviors = 0;
    std::size_t rules = 0;
    world.entities.each<const Presence>([&](Entity, const Presence& presence) {
        behaviors += presence.type == TypeId::behavior || type_info(presence.type).shelf == Shelf::ready_made ? 1 : 0;
        rules += presence.type == TypeId::rule ? 1 : 0;
    });
    return fmt::format("{} · {} · {}", counted(world.entities.size() - behaviors - rules, "object"),
                       counted(behaviors, "behavior"), counted(rules, "rule"));
}

} // namespace

void draw_scene_header(Workbench& bench, const ShownWorld& shown) {
    const Asset& holder = *shown.stage().holder();
    if (holder.is(TypeId::container)) {
        draw_container_picker(bench.session, holder);
    } else {
        ImGui::Dummy({0, ImGui::GetFrameHeight()});
    }
    ImGui::SameLine();
    const std::size_t count =
        holder.is(TypeId::container) ? holder.records(Section::objects).size() : shown.world().entities.size();
    const bool is_3d = shown.world().is_3d;
    const std::string size = is_3d && holder.is(TypeId::scene) ? census_of(shown.world()) : counted(count, "object");
    draw_label(size, theme::muted);
    name_widget(size);
    ImGui::SameLine();
    command_button(bench, "Rules", bench.scene.shows_rules ? ButtonStyle::selected : ButtonStyle::flat);

    SceneTools& tools = bench.scene;
    const std::string zoom = is_3d ? "" : fmt::format("{:.0f}%", tools.view.zoom * 100);
    align_right(text_width(zoom) + px(theme::gap) + 4 * (ImGui::GetFrameHeight() + px(2)) +
                px(grid_size_width + (is_3d ? 10 : 0)));
    draw_label(zoom, theme::muted);
    tooltip("The wheel zooms. To look around, drag with the middle button, or with Space or Shift held.");
    ImGui::SameLine();
    draw_switch(bench, "Preview animations", tools.plays_animations);
    draw_switch(bench, "Grid", tools.grid);
    draw_switch(bench, "Snap to grid", is_3d ? tools.space.snap : tools.snap);
    draw_grid_size(is_3d ? tools.space.grid_size : tools.grid_size, is_3d);
    command_icon(bench, "Fit view");
}

} // namespace pinwheel
