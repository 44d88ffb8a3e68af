#include "editor/panels/object_drops.h"

#include "editor/actions/object_actions.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

/// Its data is the id of the row that was picked up.
constexpr const char* row_payload = "object";

enum class Zone : std::uint8_t { above, inside, below };

void paint_target(Zone zone, double left, const std::optional<Problem>& objection) {
    const Rect row = inset(item_rect(), px(1));
    const ImU32 color = objection ? theme::error : theme::accent;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (zone == Zone::inside) {
        list.AddRect(to_imgui(row.min), to_imgui(row.max), color, px(theme::rounding), 0, px(1));
    } else {
        const double y = zone == Zone::above ? row.min.y : row.max.y;
        list.AddLine(to_imgui(Vec2{left, y}), to_imgui(Vec2{row.max.x, y}), color, px(2));
    }
    name_widget(objection ? "Refused" : zone == Zone::inside ? "Drop inside" : "Drop between");
    if (objection) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_NotAllowed);
    }
}

RowPlace landing_for(const ShownWorld& shown, const ObjectTree& tree, Entity object, Zone zone) {
    const std::string id = shown.id_of(object);
    if (zone == Zone::inside) {
        return {id};
    }
    const Links& links = shown.world().get<Links>(object);
    // Below an unfolded row comes its first child.
    if (zone == Zone::below && links.children.first && tree.is_open(id)) {
        return {id, shown.id_of(links.children.first)};
    }
    return {shown.id_of(links.parent), zone == Zone::above ? id : shown.id_of(links.next)};
}

void accept_rows(Session& session, const ShownWorld& shown, const ObjectTree& tree, Entity object, double left) {
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(row_payload, ImGuiDragDropFlags_AcceptPeekOnly);
    const std::string id = payload != nullptr ? static_cast<const char*>(payload->Data) : "";
    const Entity held = shown.find(id);
    if (!held || held == object) {
        return;
    }
    const double down = (ImGui::GetMousePos().y - item_rect().min.y) / item_rect().size().y;
    const Zone zone = !object ? Zone::inside : down < 0.25 ? Zone::above : down > 0.75 ? Zone::below : Zone::inside;
    const RowPlace landing = landing_for(shown, tree, object, zone);
    if (!payload->IsDelivery()) {
        paint_target(zone, left, landing_objection(shown, {&held, 1}, landing.parent));
        return;
    }
    std::vector<std::string> ids = session.is_selected_object(id) ? session.selection().ids : std::vector{id};
    if (object && zone == Zone::inside) {
        reparent_objects(session, std::move(ids), landing.parent);
    } else {
        arrange_objects(session, std::move(ids), landing);
    }
}

} // namespace

void offer_row_drag(const ShownWorld& shown, Entity object) {
    if (ImGui::BeginDragDropSource()) {
        // The row may show another object by now, if the game is running.
        const std::string id = shown.id_of(object);
        ImGui::SetDragDropPayload(row_payload, id.c_str(), id.size() + 1, ImGuiCond_Once);
        ImGui::TextUnformatted(shortened(shown.name_of(object)).c_str());
        ImGui::EndDragDropSource();
    }
}

void accept_row_drops(Session& session, const ShownWorld& shown, const ObjectTree& tree, Entity object, double left) {
    if (const Asset* asset = dragged_asset(session.project())) {
        const Drop drop = accept_asset_drag();
        if (drop == Drop::dropped) {
            drop_asset(session, asset->path, {}, shown.id_of(object));
        } else if (drop == Drop::hovering) {
            paint_target(Zone::inside, left, drop_objection(shown, *asset, shown.id_of(object)));
        }
    } else if (ImGui::BeginDragDropTarget()) {
        accept_rows(session, shown, tree, object, left);
        ImGui::EndDragDropTarget();
    }
}

} // namespace pinwheel
