#include "editor/assets/assets_panel.h"

#include "base/files.h"
#include "editor/actions/asset_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/icons.h"
#include "editor/ui/layout.h"
#include "editor/ui/widget_record.h"
#include "editor/ui/widgets.h"

#include <algorithm>

namespace pinwheel {
namespace {

using Row = AssetTree::Row;

/// The items of a menu that makes things in `folder`.
void draw_new_items(Workbench& bench, const std::string& folder) {
    const auto ask = [&](Dialog dialog) {
        bench.dialog = dialog;
        bench.dialog_folder = folder;
    };
    for (const Type& type : types()) {
        // What a 3D scene is made of is shared by way of containers, which keeps this menu on the screen.
        if (type.id == TypeId::project || type.is_media() || type.shelf != Shelf::general ||
            type.spaces == Spaces::only_3d) {
            continue;
        }
        if (menu_item({type.title, icon_of(type.id)})) {
            ask(Dialog::new_asset);
            bench.new_asset_type = type.id;
        }
        tooltip(type.help);
    }
    ImGui::Separator();
    if (menu_item({"New folder…", icon::new_folder})) {
        ask(Dialog::new_folder);
    }
    if (folder.empty()) {
        command_menu_item(bench, "Import…");
    } else if (menu_item({"Rename folder…", icon::rename})) {
        ask(Dialog::rename_folder);
    }
}

void draw_header(Workbench& bench) {
    draw_label(bench.assets.only_unused ? "Unused" : "Assets", theme::text, FontRole::strong);
    align_right(3 * ImGui::GetFrameHeight() + 2 * px(2));
    command_switch(bench, "Unused files", bench.assets.only_unused);
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Import…");
    ImGui::SameLine(0, px(2));
    if (begin_menu_below("New asset", icon_button("New asset", icon::add))) {
        draw_new_items(bench, {});
        ImGui::EndPopup();
    }
}

/// Makes the last item a place to drop an asset on, to move it into `folder`.
void accept_asset(Session& session, std::string_view folder) {
    const Asset* asset = dragged_asset(session.project());
    const Drop drop = asset != nullptr && asset->folder() != folder ? accept_asset_drag() : Drop::none;
    if (drop == Drop::hovering) {
        paint_box(item_rect(), theme::selected);
    } else if (const Status moved = drop == Drop::dropped ? move_to_folder(session, *asset, folder) : Status();
               !moved) {
        session.console().report(moved.problem());
    }
}

/// The last item, less its indent.
Rect content_of(const Row& row) {
    Rect box = item_rect();
    cut_left(box, px(2) + std::min<double>(px(12) * static_cast<float>(row.depth), box.size().x / 3));
    cut_right(box, px(theme::gap));
    return box;
}

void paint_asset(const Session& session, Easel& easel, const Row& row) {
    const Asset& asset = *row.asset;
    Rect box = content_of(row);
    const Rect thumbnail = cut_left(box, box.size().y);
    if (!is_wanted(*asset.type, any_picture) ||
        !easel.show_picture(session.project(), asset.path, inset(thumbnail, px(3)))) {
        paint_text(thumbnail, icon_of(asset.type->id), theme::muted, 0.5);
    }
    cut_left(box, px(4));

    const auto is_its_error = [&](const Problem& problem) {
        return problem.severity == Severity::error && asset_path_of(problem.file) == asset.path;
    };
    const bool is_changed = deviates(asset);
    if (is_changed) {
        paint_deviation_mark(cut_right(box, px(12)), asset.path);
    }
    if (std::ranges::any_of(session.problems(), is_its_error)) {
        paint_text(cut_right(box, px(22)), icon::error, theme::error, 1);
    } else {
        const std::string_view note = &asset == session.project().start_scene() ? "Start" : asset.type->title;
        const double room = box.size().x - text_width(asset.name());
        ImGui::PushFont(font(FontRole::small));
        // The name matters more.
        if (room >= text_width(note) + px(6)) {
            paint_text(box, note, theme::faint, 1);
        }
        ImGui::PopFont();
    }
    paint_text(box, asset.name(), is_changed ? theme::overridden : theme::text);
}

void draw_asset_menu(Workbench& bench, const Asset& asset) {
    if (can_open(asset)) {
        command_menu_item(bench, "Open");
    }
    if (asset.is(TypeId::scene)) {
        command_menu_item(bench, "Start the game here");
    } else if (asset.is(TypeId::texture)) {
        command_menu_item(bench, "Create sprite from texture");
        command_menu_item(bench, "Create animation from texture");
    }
    for (const std::string_view title : {"Rename…", "Move to folder…", "Duplicate asset", "Delete…"}) {
        command_menu_item(bench, title);
    }
}

void draw_asset_row(Workbench& bench, Easel& easel, const Row& row) {
    Session& session = bench.session;
    const Asset& asset = *row.asset;
    const bool clicked = list_row(asset.path, selected_asset(session) == &asset);
    paint_asset(session, easel, row);
    tooltip(asset.path);
    if (clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        session.select({Selection::Of::asset, asset.path});
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        open_asset(session, asset);
    }
    offer_asset_drag(asset);
    accept_asset(session, asset.folder());
    if (ImGui::BeginPopupContextItem("menu")) {
        draw_asset_menu(bench, asset);
        ImGui::EndPopup();
    }
}

void draw_folder_row(Workbench& bench, const Row& row, bool is_current) {
    const bool is_open = bench.assets.is_open(row.path);
    if (list_row(row.path, is_current)) {
        bench.assets.set_open(row.path, !is_open);
    }
    Rect box = content_of(row);
    paint_text(cut_left(box, box.size().y), is_open ? icon::folder_open : icon::folder, theme::muted, 0.5);
    paint_text(cut_right(box, px(18)), is_open ? icon::chevron_down : icon::chevron_right, theme::faint, 1);
    cut_left(box, px(4));
    paint_text(box, file_name(std::string_view(row.path).substr(0, row.path.size() - 1)), theme::text);
    accept_asset(bench.session, row.path);
    if (ImGui::BeginPopupContextItem("menu")) {
        draw_new_items(bench, row.path);
        ImGui::EndPopup();
    }
}

/// The space below the rows.
void draw_rest(Workbench& bench, std::size_t rows, bool is_searching) {
    const Rect rest = remaining_rect();
    ImGui::InvisibleButton("rest",
                           to_imgui(Vec2{std::max(rest.size().x, 1.0), std::max<double>(rest.size().y, px(20))}));
    name_widget("No folder");
    accept_asset(bench.session, {});
    if (ImGui::BeginPopupContextItem("menu")) {
        draw_new_items(bench, {});
        ImGui::EndPopup();
    }
    if (rows == 0 && is_searching) {
        draw_empty_state(rest, icon::search, "Nothing matches", "Try another word.");
    } else if (rows == 0 && bench.assets.only_unused) {
        draw_empty_state(rest, icon::done, "All is in use", "Some scene needs each of the assets.");
    } else if (bench.session.project().assets.size() <= 2 && !is_searching) {
        draw_empty_state(rest, icon::picture, "Bring a picture", "Drop pictures, sounds or fonts on this window.");
    }
}

} // namespace

void AssetsPanel::draw(Workbench& bench, Easel& easel) {
    draw_header(bench);
    if (search_box(search_, "Name or type")) {
        revealed_.clear();
    }

    const Asset* selected = selected_asset(bench.session);
    const std::string path = selected != nullptr ? selected->path : "";
    const bool is_newly_selected = std::exchange(revealed_, path) != path && selected != nullptr;
    if (is_newly_selected) {
        bench.assets.reveal(path);
        folder_.clear();
    }
    const std::vector<Row> rows = bench.assets.rows(bench.session.project(), search_);

    const Region list("list", remaining_rect());
    if (const auto row = std::ranges::find(rows, path, &Row::path); is_newly_selected && row != rows.end()) {
        scroll_to_row(row - rows.begin());
    }
    draw_rows(rows.size(), [&](std::size_t index) {
        const Row& row = rows[index];
        row.asset != nullptr ? draw_asset_row(bench, easel, row) : draw_folder_row(bench, row, row.path == folder_);
    });
    draw_rest(bench, rows.size(), !search_.empty());
    follow_keys(bench, rows);
}

void AssetsPanel::follow_keys(Workbench& bench, std::span<const Row> rows) {
    const ListKey key = pressed_list_key();
    if (key == ListKey::none || rows.empty()) {
        return;
    }
    const auto at = std::ranges::find(rows, folder_.empty() ? revealed_ : folder_, &Row::path);
    if (at == rows.end() || key == ListKey::up || key == ListKey::down) {
        const std::ptrdiff_t wanted = at == rows.end() ? 0 : at - rows.begin() + (key == ListKey::up ? -1 : 1);
        const auto index = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(rows) - 1));
        const Row& next = rows[index];
        folder_ = next.asset == nullptr ? next.path : "";
        bench.session.select(next.asset != nullptr ? Selection{Selection::Of::asset, next.path} : Selection());
        scroll_to_row(index);
    } else if (at->asset == nullptr) {
        bench.assets.set_open(at->path,
                              key == ListKey::enter ? !bench.assets.is_open(at->path) : key == ListKey::right);
    } else if (key == ListKey::enter) {
        open_asset(bench.session, *at->asset);
    }
}

} // namespace pinwheel
