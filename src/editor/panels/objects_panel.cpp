#include "editor/panels/objects_panel.h"

#include "editor/actions/object_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/object_drops.h"
#include "editor/space/space_actions.h"
#include "editor/tiles/tile_actions.h"
#include "editor/ui/layout.h"

#include <algorithm>

namespace pinwheel {
namespace {

using Row = ObjectTree::Row;

void draw_header(Workbench& bench) {
    const Asset* holder = bench.session.stage().holder();
    draw_label(holder != nullptr && holder->is(TypeId::container) ? "Container objects" : "Scene objects", theme::text,
               FontRole::strong);
    align_right(ImGui::GetFrameHeight());
    ImGui::BeginDisabled(holder == nullptr);
    const bool clicked = icon_button("Add object", icon::add);
    ImGui::EndDisabled();
    if (!begin_menu_below("Add object", clicked)) {
        return;
    }
    const bool is_3d = holder->is_3d();
    for (const Type& type : types()) {
        if (type.id == TypeId::tilemap && !is_3d && menu_item({type.title, icon_of(type.id)})) {
            add_tile_map(bench.session, bench.scene.tiles);
        }
        // A type with sections is nothing without an asset that fills them.
        if (!type.stands_alone() || type.shelf != Shelf::general || !applies(type.spaces, is_3d)) {
            continue;
        }
        if (menu_item({type.title, icon_of(type.id)})) {
            is_3d ? add_in_space(bench, type.id) : add_bare_object(bench.session, type.id, bench.scene.view.center);
        }
        tooltip(type.help);
    }
    const Type& scoreboard = type_info(TypeId::scoreboard);
    if (menu_item({scoreboard.title, icon_of(scoreboard.id)})) {
        add_bare_object(bench.session, scoreboard.id, {});
    }
    tooltip(scoreboard.help);
    ImGui::EndPopup();
}

/// The ids from `object` up to the top level.
std::string lineage_of(const ShownWorld& shown, Entity object) {
    std::string ids;
    for (; object; object = shown.world().get<Links>(object).parent) {
        ids += shown.id_of(object) + '\n';
    }
    return ids;
}

void paint_row(const ShownWorld& shown, Entity object, Rect box) {
    const Presence& presence = shown.world().get<Presence>(object);
    const std::string name(shown.name_of(object));
    paint_text(cut_left(box, px(24)), icon_of(presence.type), presence.active ? theme::muted : theme::faint);
    cut_right(box, px(theme::gap));
    const bool deviates = shown.shows_deviation(object);
    if (deviates) {
        paint_deviation_mark(cut_right(box, px(12)), name);
    }
    ImGui::PushFont(font(FontRole::small));
    if (!presence.enabled) {
        paint_text(cut_right(box, px(18)), icon::hidden, theme::faint, 1);
    }
    if (presence.spawned || shown.is_content(object)) {
        paint_text(cut_right(box, px(18)), presence.spawned ? icon::game : icon::link, theme::faint, 1);
    }
    ImGui::PopFont();
    const ImU32 color = deviates ? theme::overridden : presence.active ? theme::text : theme::faint;
    paint_text(box, name, deviates && !presence.active ? theme::faded(color, 0.6) : color);
}

/// What a double click or Enter does.
void activate(Workbench& bench, const ShownWorld& shown, Entity object) {
    const std::string id = shown.id_of(object);
    if (shown.world().get<Presence>(object).type == TypeId::behavior) {
        const Asset* logic =
            bench.session.project().find(shown.world().symbols.text(shown.world().get<Identity>(object).asset));
        bench.session.show(logic != nullptr && logic->is(TypeId::script) ? Tab::script : Tab::behavior);
    } else if (shown.world().get<Links>(object).children.first) {
        bench.scene.tree.set_open(id, !bench.scene.tree.is_open(id));
    } else {
        bench.scene.fit = SceneTools::Fit::selection;
    }
}

/// Returns whether the row asks for the menu.
bool draw_row(Workbench& bench, const ShownWorld& shown, const Row& row, bool is_tree) {
    Session& session = bench.session;
    ObjectTree& tree = bench.scene.tree;
    const std::string id = shown.id_of(row.object);
    const std::string name(shown.name_of(row.object));
    const bool selected = session.is_selected_object(id);
    const bool clicked = list_row(name, selected);

    Rect box = item_rect();
    cut_left(box, std::min<double>(px(14) * static_cast<float>(row.depth), box.size().x / 3));
    const Rect chevron = cut_left(box, px(is_tree ? 22 : 6));
    const bool folds = is_tree && shown.world().get<Links>(row.object).children.first;
    if (folds) {
        paint_text(chevron, tree.is_open(id) ? icon::chevron_down : icon::chevron_right, theme::muted, 0.5);
        name_area(name + "/Fold", chevron);
    }
    paint_row(shown, row.object, box);

    const ImGuiIO& io = ImGui::GetIO();
    const bool wants_menu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (folds && chevron.contains(from_imgui(io.MousePos))) {
        tree.set_open(id, tree.is_open(id) != clicked);
    } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !io.KeyCtrl &&
               !io.KeyShift) {
        activate(bench, shown, row.object);
    } else if (clicked && session.selection().of == Selection::Of::objects && (io.KeyCtrl || io.KeyShift)) {
        session.select(session.selection().toggled(id));
    } else if (clicked) {
        session.select(shown.selection_of({id}));
    }
    if (wants_menu && !selected) {
        session.select(shown.selection_of({id}));
    }
    offer_row_drag(shown, row.object);
    accept_row_drops(session, shown, tree, row.object, box.min.x);
    return wants_menu;
}

void follow_keys(Workbench& bench, const ShownWorld& shown, std::span<const Row> rows, Entity current) {
    const ListKey key = pressed_list_key();
    if (key == ListKey::none || rows.empty()) {
        return;
    }
    const auto at = std::ranges::find(rows, current, &Row::object);
    const auto select = [&](Entity object) {
        if (object) {
            bench.session.select(shown.selection_of({shown.id_of(object)}));
        }
    };
    if (at == rows.end()) {
        select(key == ListKey::up ? rows.back().object : rows.front().object);
        return;
    }
    ObjectTree& tree = bench.scene.tree;
    const Links& links = shown.world().get<Links>(current);
    const bool is_open = links.children.first && tree.is_open(shown.id_of(current));
    if (key == ListKey::up || key == ListKey::down) {
        select(
            rows[std::clamp<std::ptrdiff_t>(at - rows.begin() + (key == ListKey::up ? -1 : 1), 0, std::ssize(rows) - 1)]
                .object);
    } else if (key == ListKey::enter) {
        activate(bench, shown, current);
    } else if (is_open == (key == ListKey::left) && links.children.first) {
        tree.set_open(shown.id_of(current), !is_open);
    } else {
        select(key == ListKey::left ? links.parent : links.children.first);
    }
}

/// The space below the rows. Returns whether it asks for the menu.
bool draw_rest(Workbench& bench, const ShownWorld& shown) {
    const Vec2 room = remaining_rect().size();
    const bool clicked =
        ImGui::InvisibleButton("rest", to_imgui(Vec2{std::max(room.x, 1.0), std::max<double>(room.y, px(20))}));
    name_widget("Top level");
    const bool wants_menu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (clicked || wants_menu) {
        bench.session.select({});
    }
    accept_row_drops(bench.session, shown, bench.scene.tree, {}, 0);
    return wants_menu;
}

} // namespace

void ObjectsPanel::draw(Workbench& bench) {
    draw_header(bench);
    if (search_box(search_, "Name, type or tag")) {
        revealed_.clear();
    }
    const ShownWorld shown(bench.session);
    const Selection& selection = bench.session.selection();
    const Entity last = selection.of == Selection::Of::objects ? shown.find(selection.ids.back()) : Entity();
    const std::string lineage = lineage_of(shown, last);
    const bool is_newly_selected = std::exchange(revealed_, lineage) != lineage && last;
    if (is_newly_selected) {
        bench.scene.tree.reveal(shown, last);
    }
    const std::vector<Row>& rows = bench.scene.tree.rows(shown, search_);

    const Region list("list", remaining_rect());
    if (const auto row = is_newly_selected ? std::ranges::find(rows, last, &Row::object) : rows.end();
        row != rows.end()) {
        scroll_to_row(row - rows.begin());
    }
    bool wants_menu = false;
    draw_rows(rows.size(), [&](std::size_t row) { wants_menu |= draw_row(bench, shown, rows[row], search_.empty()); });
    const Rect rest = remaining_rect();
    if (draw_rest(bench, shown) || wants_menu) {
        ImGui::OpenPopup("menu");
    }
    follow_keys(bench, shown, rows, last);
    if (ImGui::BeginPopup("menu")) {
        draw_object_menu(bench);
        ImGui::Separator();
        command_menu_item(bench, "Expand all");
        command_menu_item(bench, "Collapse all");
        ImGui::EndPopup();
    }
    if (rows.empty() && search_.empty()) {
        draw_empty_state(rest, icon::sprite, "Nothing here yet", "Add an object with +, or drag in an asset.");
    } else if (rows.empty()) {
        draw_empty_state(rest, icon::search, "Nothing matches", "Try another word.");
    }
}

void draw_object_menu(Workbench& bench) {
    if (bench.session.selection().of != Selection::Of::objects) {
        command_menu_item(bench, "Paste");
        command_menu_item(bench, "Select all");
        return;
    }
    for (const std::string_view title :
         {"Select asset", "Add collider", "New behavior", "New script", "", "Create container", "Unpack container",
          "Unparent", "", "Cut", "Copy", "Paste", "Duplicate", "Remove"}) {
        if (title.empty()) {
            ImGui::Separator();
        } else {
            command_menu_item(bench, title);
        }
    }
}

} // namespace pinwheel
