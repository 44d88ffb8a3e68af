#include "editor/panels/scene_tab.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/object_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/objects_panel.h"
#include "editor/panels/scene_overlay.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// A line of advice that floats at the bottom of the view.
void paint_hint(const Rect& area, std::string_view text, ImU32 color = theme::text) {
    const double width = std::min<double>(text_width(text) + px(24), area.size().x - px(16));
    const Rect box = Rect::around({area.center().x, area.max.y - px(24)}, {width, ImGui::GetFrameHeight()});
    paint_box(box, theme::faded(theme::backdrop, 0.85));
    paint_text(inset(box, px(theme::gap)), text, color, 0.5);
    name_area(text, box);
}

/// Makes the last item a place to drop assets, and shows what letting go would do.
void accept_assets(Session& session, const SceneView& view) {
    const Asset* asset = dragged_asset(session.project());
    const Drop drop = asset != nullptr ? accept_asset_drag() : Drop::none;
    if (drop == Drop::none) {
        return;
    }
    const ShownWorld shown(session);
    const Vec2 pixel = from_imgui(ImGui::GetMousePos());
    const Vec2 point = view.to_world(pixel);
    const bool wants_owner = asset->is(TypeId::behavior) || asset->is(TypeId::collider);
    Entity owner = wants_owner ? whole_of(shown, object_at(shown, view, pixel)) : Entity();
    if (owner && shown.world().get<Presence>(owner).type == TypeId::behavior) {
        owner = shown.world().get<Links>(owner).parent;
    }

    if (drop == Drop::dropped) {
        drop_asset(session, asset->path, owner ? Vec2() : point, owner ? shown.id_of(owner) : "");
    } else if (const std::optional<Problem> objection = drop_objection(session, *asset)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_NotAllowed);
        paint_hint(view.area, fmt::format("{}  {}", icon::blocked, objection->message), theme::error);
    } else if (owner) {
        paint_world_area(view, bounds_of(shown.world(), owner), theme::accent);
        paint_hint(view.area, fmt::format("Add to {}", shown.name_of(owner)));
    } else {
        const Rect footprint = drop_footprint(session.project(), *asset);
        paint_world_area(view, {footprint.min + point, footprint.max + point}, theme::accent);
        paint_hint(view.area, fmt::format("Place at {}, {}", std::round(point.x) + 0.0, std::round(point.y) + 0.0));
    }
}

} // namespace

void SceneTab::draw_tools(Workbench& bench) {
    const Asset* holder = bench.session.stage().holder();
    const Asset* scene = bench.session.project().start_scene();
    const bool in_container = holder != nullptr && holder->is(TypeId::container) && scene != nullptr;
    const std::string zoom = fmt::format("{:.0f}%", bench.scene.view.zoom * 100);
    const float back_width = in_container ? button_width("Back to scene", icon::arrow_back) + px(theme::gap) : 0;
    align_right(back_width + text_width(zoom) + px(theme::gap) + 2 * ImGui::GetFrameHeight() + px(2));
    if (in_container) {
        if (button("Back to scene", icon::arrow_back)) {
            const Asset* last = bench.session.project().find(last_scene_, TypeId::scene);
            open_asset(bench.session, last != nullptr ? *last : *scene);
        }
        ImGui::SameLine();
    } else if (holder != nullptr) {
        last_scene_ = holder->path;
    }
    draw_label(zoom, theme::muted);
    tooltip("The wheel zooms. Drag with the middle button, or with Space held, to look around.");
    ImGui::SameLine();
    if (icon_button("Grid", icon::grid, {}, grid_ ? ButtonStyle::selected : ButtonStyle::flat)) {
        grid_ = !grid_;
    }
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Fit view");
}

void SceneTab::draw(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    const Asset* holder = session.stage().holder();
    if (holder == nullptr) {
        draw_empty_state(remaining_rect(), icon::scene, "There is no scene", "Make one with + in Assets.");
        return;
    }
    const ShownWorld shown(session);
    SceneView& view = bench.scene.view;
    const Vec2 corner = remaining_rect().min;
    view.area = {corner, corner + pixel_size_of(remaining_rect()).vec()};
    view.scale = Gui::current().scale();
    bench.scene.wants_fit = std::exchange(fitted_, holder->path) != holder->path || bench.scene.wants_fit;
    if (std::exchange(bench.scene.wants_fit, false)) {
        view.fit(bounds_of(shown.world()));
    }

    ImGui::InvisibleButton("view", to_imgui(view.area.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    name_widget("Scene view");
    const WidgetScope scope("Scene view");
    follow_pointer(bench);

    Color background = holder->is(TypeId::scene) ? shown.world().background : Color{0x20, 0x23, 0x2d};
    background.a = 255;
    easel.list.reset(view.view(), background);
    if (grid_) {
        add_grid(easel.list, view);
    }
    easel.painter.paint(shown.world(), easel.list);
    easel.show("view", view.area);
    paint_overlay(shown, view, session.selection());
    if (const std::optional<Rect> band = pointer_.band()) {
        paint_world_area(view, *band, theme::accent);
    }

    if (dragged_asset(session.project()) != nullptr) {
        accept_assets(session, view);
    } else if (!session.can_edit()) {
        paint_hint(view.area, "This is the running game. Stop it to edit.");
    } else if (!holder->damage.empty()) {
        paint_hint(view.area, "This file is damaged, and cannot be edited. The console says where.", theme::error);
    } else if (holder->is(TypeId::container)) {
        paint_hint(view.area, fmt::format("Changes to {} reach every placed copy.", holder->name()));
    } else if (holder->records(Section::objects).size() <= 1) {
        paint_hint(view.area, "Drag a picture here from Assets, or add an object with +.");
    }
    if (ImGui::BeginPopupContextItem("menu")) {
        draw_object_menu(bench);
        ImGui::EndPopup();
    }
}

void SceneTab::follow_pointer(Workbench& bench) {
    Session& session = bench.session;
    SceneView& view = bench.scene.view;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pixel = from_imgui(io.MousePos);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        view.zoom_at(pixel, std::pow(1.2, io.MouseWheel));
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        pointer_.press(session, view, pixel, false, false);
        pointer_.cancel(session);
    }
    if (ImGui::IsItemActivated()) {
        panning_ = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsKeyDown(ImGuiKey_Space);
        if (!panning_) {
            pointer_.press(session, view, pixel, io.KeyShift || io.KeyCtrl,
                           ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
        }
    } else if (!ImGui::IsItemActive()) {
        pointer_.release(session);
    } else if (panning_) {
        view.pan(from_imgui(io.MouseDelta));
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    } else if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        pointer_.cancel(session);
    } else if (ImGui::IsMousePosValid()) {
        pointer_.drag(session, view, pixel);
    }
}

} // namespace pinwheel
