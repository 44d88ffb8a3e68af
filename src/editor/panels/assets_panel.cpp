#include "editor/panels/assets_panel.h"

#include "editor/actions/asset_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

void draw_header(Workbench& bench) {
    draw_label("Assets", theme::text, FontRole::strong);
    align_right(2 * ImGui::GetFrameHeight() + px(2));
    command_icon(bench, "Import picture…");
    ImGui::SameLine(0, px(2));
    const bool clicked = icon_button("New asset", icon::add);
    if (!begin_menu_below("New asset", clicked)) {
        return;
    }
    for (const Type& type : types()) {
        if (type.id == TypeId::project || type.id == TypeId::texture) {
            continue;
        }
        if (menu_item({type.title, icon_of(type.id)})) {
            bench.dialog = Dialog::new_asset;
            bench.new_asset_type = type.id;
        }
        tooltip(type.help);
    }
    ImGui::Separator();
    command_menu_item(bench, "Import picture…");
    ImGui::EndPopup();
}

void paint_row(const Session& session, Easel& easel, const Asset& asset) {
    Rect row = item_rect();
    cut_left(row, px(2));
    cut_right(row, px(theme::gap));
    const Rect thumbnail = cut_left(row, row.size().y);
    if (!easel.show_picture(asset, inset(thumbnail, px(3)))) {
        paint_text(thumbnail, icon_of(asset.type->id), theme::muted, 0.5);
    }
    cut_left(row, px(4));
    const auto is_its_error = [&](const Problem& problem) {
        return problem.severity == Severity::error && asset_path_of(problem.file) == asset.path;
    };
    if (std::ranges::any_of(session.problems(), is_its_error)) {
        paint_text(cut_right(row, px(22)), icon::error, theme::error, 1);
    } else {
        ImGui::PushFont(font(FontRole::small));
        paint_text(cut_right(row, text_width(asset.type->title) + px(6)), asset.type->title, theme::faint, 1);
        ImGui::PopFont();
    }
    paint_text(row, asset.name(), theme::text);
}

void draw_row(Workbench& bench, Easel& easel, const Asset& asset) {
    Session& session = bench.session;
    const bool clicked = list_row(asset.path, selected_asset(session) == &asset);
    paint_row(session, easel, asset);
    tooltip(asset.path);
    if (clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        session.select({Selection::Of::asset, asset.path});
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        open_asset(session, asset);
    }
    offer_asset_drag(asset);
    if (ImGui::BeginPopupContextItem("menu")) {
        command_menu_item(bench, "Open");
        command_menu_item(bench, "Delete…");
        ImGui::EndPopup();
    }
}

} // namespace

void AssetsPanel::draw(Workbench& bench, Easel& easel) {
    draw_header(bench);
    std::vector<const Asset*> assets;
    for (const auto& [path, asset] : bench.session.project().assets) {
        if (!asset.is(TypeId::project)) {
            assets.push_back(&asset);
        }
    }
    std::ranges::stable_sort(assets, {}, [](const Asset* asset) { return std::pair(asset->type->id, asset->name()); });

    const Region list("list", remaining_rect());
    const auto selected = std::ranges::find(assets, selected_asset(bench.session));
    if (const std::string path = selected != assets.end() ? (*selected)->path : "";
        std::exchange(revealed_, path) != path && !path.empty()) {
        scroll_to_row(selected - assets.begin());
    }
    draw_rows(assets.size(), [&](std::size_t row) { draw_row(bench, easel, *assets[row]); });
    if (assets.size() <= 1) {
        draw_empty_state(remaining_rect(), icon::picture, "Bring a picture",
                         "Drop a PNG, JPEG, WebP or GIF file on this window.");
    }
}

} // namespace pinwheel
