#include "editor/panels/scene_tab.h"

#include "editor/actions/object_actions.h"
#include "editor/panels/objects_panel.h"
#include "editor/panels/scene_header.h"
#include "editor/panels/scene_overlay.h"
#include "editor/play/path_overlay.h"
#include "editor/rules/rules_panel.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"
#include "editor/ui/rects.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

/// Makes the last item a place to drop assets, and shows what letting go would do.
void accept_asset(Workbench& bench, const ShownWorld& shown, const Asset& asset) {
    const Drop drop = accept_asset_drag();
    if (drop == Drop::none) {
        return;
    }
    const SceneView& view = bench.scene.view;
    const Vec2 pixel = from_imgui(ImGui::GetMousePos());
    const Vec2 point = snapped(view.to_world(pixel), bench.scene.snap_grid().value_or(1));
    const bool wants_owner = asset.is_behavior() || asset.is(TypeId::collider);
    Entity owner = wants_owner ? whole_of(shown, object_at(shown, view, pixel)) : Entity();
    if (owner && shown.world().get<Presence>(owner).type == TypeId::behavior) {
        owner = shown.world().get<Links>(owner).parent;
    }
    if (drop == Drop::dropped) {
        drop_asset(bench.session, asset.path, owner ? Vec2() : point, shown.id_of(owner));
        return;
    }
    const std::optional<Problem> objection = drop_objection(shown, asset, shown.id_of(owner));
    const ImU32 color = objection ? theme::error : theme::accent;
    if (owner) {
        paint_world_area(view, bounds_of(shown.world(), owner), color);
    } else {
        const Rect footprint = drop_footprint(bench.session.project(), asset);
        paint_world_area(view, {footprint.min + point, footprint.max + point}, color);
        paint_crosshair(view, point, color);
    }
    if (objection) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_NotAllowed);
        paint_hint(view, fmt::format("{}  {}", icon::blocked, objection->message), theme::error);
        name_widget("Refused");
    } else {
        paint_hint(view,
                   owner ? fmt::format("Add to {}", shown.name_of(owner))
                         : fmt::format("Place at {}, {}", point.x, point.y),
                   theme::text);
    }
}

ImGuiMouseCursor cursor_for(const Handle& handle, Vec2 from_middle) {
    if (handle.turns()) {
        return ImGuiMouseCursor_Hand;
    }
    if (handle.side.x != 0 && handle.side.y != 0) {
        return from_middle.x * from_middle.y > 0 ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
    }
    return std::abs(from_middle.x) > std::abs(from_middle.y) ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS;
}

void draw_handles(const ShownWorld& shown, const SceneView& view, const Selection& selection) {
    if (const std::optional<SelectionBox> box = selection_box(shown, selection)) {
        paint_handles(*box, view);
        if (const std::optional<Handle> handle = handle_at(*box, view, from_imgui(ImGui::GetMousePos()));
            handle && ImGui::IsItemHovered()) {
            ImGui::SetMouseCursor(cursor_for(*handle, handle->pixel - view.to_pixel(box->place.origin)));
        }
    }
}

/// The arrow keys move the selection by a pixel, by ten with Shift, or from one grid line to the next.
void follow_arrows(Workbench& bench, const ShownWorld& shown) {
    if (!list_has_keyboard() || bench.session.selection().of != Selection::Of::objects) {
        return;
    }
    const auto along = [](ImGuiKey back, ImGuiKey forth) {
        return (ImGui::IsKeyPressed(forth) ? 1.0 : 0) - (ImGui::IsKeyPressed(back) ? 1 : 0);
    };
    const Vec2 direction{along(ImGuiKey_LeftArrow, ImGuiKey_RightArrow), along(ImGuiKey_UpArrow, ImGuiKey_DownArrow)};
    if (direction != Vec2()) {
        const std::optional<double> grid = bench.scene.snap_grid();
        const Manipulation manipulation(shown, bench.session.selection());
        set_object_values(bench.session, "Move",
                          manipulation.moved(direction * grid.value_or(ImGui::GetIO().KeyShift ? 10 : 1), grid));
        bench.session.end_gesture();
    }
}

} // namespace

void SceneTab::draw(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    if (session.stage().holder() == nullptr) {
        if (session.tab() == Tab::container) {
            draw_empty_state(remaining_rect(), icon::container, "No containers yet",
                             "A container is a group of objects that can be placed again and again. Select some in the "
                             "Scene tab, and press Ctrl+G.");
        } else {
            draw_empty_state(remaining_rect(), icon::scene, "There is no scene", "Make one with + in Assets.");
        }
        return;
    }
    const ShownWorld shown(session);
    const Stage::Spread spread(session.stage());
    draw_scene_header(bench, shown);
    if (session.holder_path() != shown.stage().path()) {
        return;
    }
    if (bench.scene.shows_rules) {
        draw_rules_panel(bench, shown);
    }
    if (shown.world().is_3d) {
        space_.draw(bench, easel, shown);
        return;
    }
    place_view(bench, shown);
    const SceneView& view = bench.scene.view;

    ImGui::InvisibleButton("view", to_imgui(view.area.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    name_widget("Scene view");
    const WidgetScope scope("Scene view");
    follow_pointer(bench, shown);
    follow_arrows(bench, shown);

    ImGui::PushClipRect(to_imgui(view.area.min), to_imgui(view.area.max), true);
    draw_world(bench, easel, shown);
    if (shown.stage().holder()->is(TypeId::container)) {
        paint_crosshair(view, {}, theme::text);
        name_area("Origin", Rect::around(view.to_pixel({}), {2, 2}));
    }
    paint_overlay(shown, view, session.selection());
    if (shown.live() != nullptr) {
        paint_paths(session, view.area, [&](Vec2 point) { return view.to_pixel(point); });
    }
    const bool has_brush = static_cast<bool>(TileBrush::target(bench, shown));
    if (const std::optional<Rect> band = pointer_.band()) {
        paint_world_area(view, *band, theme::accent);
    } else if (has_brush) {
        const bool points = ImGui::IsItemHovered() && ImGui::IsMousePosValid();
        brush_.paint(bench, easel, shown, points ? std::optional(from_imgui(ImGui::GetMousePos())) : std::nullopt);
    } else {
        draw_handles(shown, view, session.selection());
    }
    if (const Asset* asset = dragged_asset(session.project())) {
        accept_asset(bench, shown, *asset);
    } else if (!has_brush) {
        draw_advice(view, shown);
    }
    ImGui::PopClipRect();

    if (ImGui::BeginPopupContextItem("menu")) {
        draw_object_menu(bench);
        ImGui::EndPopup();
    }
}

void SceneTab::place_view(Workbench& bench, const ShownWorld& shown) {
    SceneTools& tools = bench.scene;
    SceneView& view = tools.view;
    if (holder_ != shown.stage().path()) {
        views_[std::exchange(holder_, shown.stage().path())] = view;
        if (const auto known = views_.find(holder_); known != views_.end()) {
            view = known->second;
        } else {
            tools.fit = SceneTools::Fit::everything;
        }
    }
    const Vec2 corner = remaining_rect().min;
    view.area = {corner, corner + pixel_size_of(remaining_rect()).vec()};
    view.scale = Gui::current().scale();

    const SceneTools::Fit fit = std::exchange(tools.fit, SceneTools::Fit::nothing);
    if (fit == SceneTools::Fit::everything) {
        const Rect all = bounds_of(shown.world());
        view.fit(shown.stage().holder()->is(TypeId::container) ? joined(all, {}) : all);
    } else if (fit == SceneTools::Fit::selection) {
        std::optional<Rect> all;
        for (const Entity object : shown.objects_in(bench.session.selection())) {
            const Rect own = bounds_of(shown.world(), object);
            all = joined(all.value_or(own), own);
        }
        view.fit(all.value_or(view.world_area()));
    }
}

void SceneTab::follow_brush(Workbench& bench, const ShownWorld& shown) {
    const Vec2 pixel = from_imgui(ImGui::GetMousePos());
    if (ImGui::IsItemActivated()) {
        brush_.press(bench, shown, pixel, ImGui::GetIO().KeyAlt);
    } else if (ImGui::IsKeyPressed(ImGuiKey_Escape) || !TileBrush::target(bench, shown)) {
        brush_.cancel(bench.session);
    } else if (ImGui::IsMousePosValid()) {
        brush_.drag(bench, shown, pixel);
    }
}

void SceneTab::follow_pointer(Workbench& bench, const ShownWorld& shown) {
    Session& session = bench.session;
    SceneView& view = bench.scene.view;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pixel = from_imgui(io.MousePos);
    const Modifiers held{.shift = io.KeyShift, .control = io.KeyCtrl, .alt = io.KeyAlt};
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        view.zoom_at(pixel, std::pow(1.2, io.MouseWheel));
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !ImGui::IsItemActive()) {
        pointer_.press(session, view, pixel, {}, false);
        pointer_.cancel(session);
    }

    if (ImGui::IsItemActivated()) {
        panning_ = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsKeyDown(ImGuiKey_Space);
        is_painting_ = static_cast<bool>(TileBrush::target(bench, shown));
    }
    if (!ImGui::IsItemActive()) {
        pointer_.release(session);
        brush_.release(bench, shown);
    } else if (!panning_ && is_painting_) {
        follow_brush(bench, shown);
    } else if (ImGui::IsItemActivated()) {
        if (!panning_) {
            pointer_.press(session, view, pixel, held, ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
        }
    } else if (panning_) {
        view.pan(from_imgui(io.MouseDelta));
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    } else if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        pointer_.cancel(session);
    } else if (ImGui::IsMousePosValid()) {
        pointer_.drag(session, bench.scene, pixel, held);
    }
}

void SceneTab::draw_world(Workbench& bench, Easel& easel, const ShownWorld& shown) {
    const SceneTools& tools = bench.scene;
    const PictureSource source{shown.stage().revision(),
                               bench.session.project().revision,
                               tools.view,
                               tools.grid ? tools.grid_size : 0,
                               theme::canvas,
                               bench.desktop.graphics_revision()};
    const bool moves_by_itself = shown.live() != nullptr || tools.plays_animations;
    if (moves_by_itself || picture_source_ != source) {
        picture_source_ = moves_by_itself ? std::nullopt : std::optional(source);
        // A container has no background until it is placed.
        const ImVec4 canvas = ImGui::ColorConvertU32ToFloat4(theme::canvas);
        const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
        Color background = shown.stage().holder()->is(TypeId::scene)
                               ? shown.world().background
                               : Color{byte(canvas.x), byte(canvas.y), byte(canvas.z)};
        background.a = 255;
        easel.list.reset(tools.view.view(), background);
        if (tools.grid) {
            add_grid(easel.list, tools.view, tools.grid_size);
        }
        const bool previews = tools.plays_animations && shown.live() == nullptr;
        easel.painter.paint(shown.world(), easel.list, 1, previews ? std::optional(ImGui::GetTime()) : std::nullopt);
        if (previews && easel.painter.drew_animation()) {
            Gui::current().keep_drawing();
        }
        const Result<ImTextureID> picture = bench.desktop.render("scene", easel.list);
        if (!picture) {
            picture_source_.reset();
            paint_text(tools.view.area, picture.problem().message, theme::error, 0.5);
            return;
        }
        picture_ = *picture;
    }
    ImGui::GetWindowDrawList()->AddImage(picture_, to_imgui(tools.view.area.min), to_imgui(tools.view.area.max));
}

void SceneTab::draw_advice(const SceneView& view, const ShownWorld& shown) const {
    const Asset& holder = *shown.stage().holder();
    if (!holder.damage.empty()) {
        paint_hint(view, "This file is damaged, and cannot be edited. The console says where.", theme::error);
    } else if (!pointer_.advice().empty()) {
        paint_hint(view, pointer_.advice(), theme::text);
    } else if (shown.live() != nullptr) {
        paint_hint(view, "This is the running game. You can keep your changes when it stops.", theme::text);
    } else if (holder.is(TypeId::container)) {
        paint_hint(view, fmt::format("Changes to {} reach every placed copy.", holder.name()), theme::text);
    } else if (holder.records(Section::objects).size() <= 1) {
        paint_hint(view, "Drag a picture here from Assets, or add an object with +.", theme::text);
    }
}

} // namespace pinwheel
