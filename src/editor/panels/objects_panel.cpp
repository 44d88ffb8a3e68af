#include "editor/panels/objects_panel.h"

#include "editor/actions/object_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

/// Its data is the id of the row that was picked up.
constexpr const char* row_payload = "object";

void draw_header(Workbench& bench) {
    const Asset* holder = bench.session.stage().holder();
    draw_label(holder != nullptr && holder->is(TypeId::container) ? "Container objects" : "Scene objects", theme::text,
               FontRole::strong);
    align_right(ImGui::GetFrameHeight());
    ImGui::BeginDisabled(!bench.session.can_edit() || holder == nullptr);
    const bool clicked = icon_button("Add object", icon::add);
    ImGui::EndDisabled();
    if (!begin_menu_below("Add object", clicked)) {
        return;
    }
    for (const Type& type : types()) {
        // A type with sections is nothing without an asset that fills them.
        if (!type.placeable || !type.sections.empty()) {
            continue;
        }
        if (menu_item({type.title, icon_of(type.id)})) {
            add_bare_object(bench.session, type.id, bench.scene.view.center);
        }
        tooltip(type.help);
    }
    ImGui::EndPopup();
}

/// Makes the last item a place to drop assets and rows, which become children of `parent`.
void accept_children(Session& session, const std::string& parent) {
    const Rect target = item_rect();
    Drop drop = Drop::none;
    if (const Asset* asset = dragged_asset(session.project())) {
        drop = accept_asset_drag();
        if (drop == Drop::dropped) {
            drop_asset(session, asset->path, {}, parent);
        }
    } else if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* row = ImGui::AcceptDragDropPayload(row_payload, ImGuiDragDropFlags_AcceptPeekOnly)) {
            drop = Drop::hovering;
            const std::string id = static_cast<const char*>(row->Data);
            if (row->IsDelivery()) {
                reparent_objects(session, session.selection().contains(id) ? session.selection().ids : std::vector{id},
                                 parent);
            }
        }
        ImGui::EndDragDropTarget();
    }
    if (drop == Drop::hovering) {
        const Rect frame = inset(target, px(1));
        ImGui::GetWindowDrawList()->AddRect(to_imgui(frame.min), to_imgui(frame.max), theme::accent,
                                            px(theme::rounding), 0, px(1));
    }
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
    paint_text(cut_left(box, px(24)), icon_of(presence.type), presence.active ? theme::muted : theme::faint);
    cut_right(box, px(theme::gap));
    ImGui::PushFont(font(FontRole::small));
    if (!presence.enabled) {
        paint_text(cut_right(box, px(18)), icon::hidden, theme::faint, 1);
    }
    if (shown.is_content(object)) {
        paint_text(cut_right(box, px(18)), icon::link, theme::faint, 1);
    }
    ImGui::PopFont();
    paint_text(box, shown.name_of(object), presence.active ? theme::text : theme::faint);
}

} // namespace

void ObjectsPanel::draw(Workbench& bench) {
    draw_header(bench);
    Session& session = bench.session;
    const ShownWorld shown(session);
    const Selection& selection = session.selection();
    const Entity last = selection.of == Selection::Of::objects ? shown.find(selection.ids.back()) : Entity();
    const std::string lineage = lineage_of(shown, last);
    const Entity newly_selected = std::exchange(revealed_, lineage) != lineage ? last : Entity();
    if (newly_selected) {
        tree_.reveal(shown, newly_selected);
    }
    const std::vector<ObjectTree::Row> rows = tree_.rows(shown);

    const Region list("list", remaining_rect());
    if (newly_selected) {
        scroll_to_row(std::ranges::find(rows, newly_selected, &ObjectTree::Row::object) - rows.begin());
    }
    draw_rows(rows.size(), [&](std::size_t row) { draw_row(bench, shown, rows[row]); });

    const Rect rest = remaining_rect();
    if (ImGui::InvisibleButton("rest",
                               to_imgui(Vec2{std::max(rest.size().x, 1.0), std::max<double>(rest.size().y, px(20))}))) {
        session.select({});
    }
    name_widget("Top level");
    accept_children(session, {});
    if (rows.empty()) {
        draw_empty_state(rest, icon::sprite, "Nothing here yet", "Add an object with +, or drag in an asset.");
    }
}

void ObjectsPanel::draw_row(Workbench& bench, const ShownWorld& shown, const ObjectTree::Row& row) {
    Session& session = bench.session;
    const std::string id = shown.id_of(row.object);
    const std::string name(shown.name_of(row.object));
    const Selection& selection = session.selection();
    const bool among_objects = selection.of == Selection::Of::objects;
    const bool selected = among_objects && selection.contains(id);
    const bool clicked = list_row(name, selected);

    Rect box = item_rect();
    cut_left(box, std::min<double>(px(14) * static_cast<float>(row.depth), box.size().x / 2));
    const Rect chevron = cut_left(box, px(22));
    const bool folds = static_cast<bool>(shown.world().get<Links>(row.object).children.first);
    if (folds) {
        paint_text(chevron, tree_.is_open(id) ? icon::chevron_down : icon::chevron_right, theme::muted, 0.5);
        name_area(name + "/Fold", chevron);
    }
    paint_row(shown, row.object, box);

    const ImGuiIO& io = ImGui::GetIO();
    const bool on_chevron = folds && chevron.contains(from_imgui(io.MousePos));
    if (on_chevron ? clicked : ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        tree_.toggle(id);
        if (const Placed* placed = session.stage().find(id);
            !on_chevron && placed && placed->type->id == TypeId::behavior) {
            session.show(Tab::behavior);
        }
    } else if (clicked && among_objects && (io.KeyCtrl || io.KeyShift)) {
        session.select(selection.toggled(id));
    } else if (clicked || (!selected && ImGui::IsItemClicked(ImGuiMouseButton_Right))) {
        session.select(shown.selection_of({id}));
    }

    if (session.can_edit() && ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(row_payload, id.c_str(), id.size() + 1);
        ImGui::TextUnformatted(name.c_str());
        ImGui::EndDragDropSource();
    }
    accept_children(session, id);
    if (ImGui::BeginPopupContextItem("menu")) {
        draw_object_menu(bench);
        ImGui::EndPopup();
    }
}

void draw_object_menu(Workbench& bench) {
    for (const std::string_view title : {"Add collider", "New behavior", "Unparent", "Remove"}) {
        command_menu_item(bench, title);
    }
}

} // namespace pinwheel
