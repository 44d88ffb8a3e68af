#include "editor/space/space_tab.h"

#include "editor/actions/object_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/objects_panel.h"
#include "editor/panels/scene_overlay.h"
#include "editor/space/space_actions.h"
#include "editor/space/space_overlay.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"
#include "model/schema/scenery_types.h"
#include "sim/spatial/eye.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

void paint_advice(const SpaceView& view, std::string_view text, ImU32 color = theme::text) {
    paint_hint({.area = view.area}, text, color);
}

void draw_tools(Workbench& bench) {
    for (std::size_t index = 0; const char* title : {"Select tool", "Move tool", "Scale tool", "Rotate tool"}) {
        command_switch(bench, title, static_cast<std::size_t>(bench.scene.space.tool) == index++);
        ImGui::SameLine(0, px(2));
    }
    command_icon(bench, "Drop to ground");
    ImGui::SameLine(0, px(16));
    draw_label("Add", theme::muted);
    for (const char* title :
         {"Add a box", "Add a ball", "Add a cylinder", "Add a ramp", "Add a wall", "Add a zone", "Add a light"}) {
        ImGui::SameLine(0, px(2));
        command_icon(bench, title);
    }
}

/// Returns whether it moved.
bool fly(SpaceView& view, bool& is_shortcut) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto along = [](ImGuiKey back, ImGuiKey forth) {
        return (ImGui::IsKeyDown(forth) ? 1.0 : 0) - (ImGui::IsKeyDown(back) ? 1 : 0);
    };
    const Vec3 way{along(ImGuiKey_A, ImGuiKey_D), along(ImGuiKey_Q, ImGuiKey_E), along(ImGuiKey_S, ImGuiKey_W)};
    // A key that has outlasted its Ctrl was a shortcut.
    is_shortcut = way != Vec3() && (is_shortcut || io.KeyCtrl);
    if (way == Vec3() || is_shortcut) {
        return false;
    }
    constexpr double metres_a_second = 18;
    constexpr double longest_frame = 0.1;
    view.fly(unit(way) * (metres_a_second * (io.KeyShift ? 3 : 1) * std::min<double>(io.DeltaTime, longest_frame)));
    Gui::current().keep_drawing();
    return true;
}

/// The world's x or z axis that lies nearest to a direction.
Vec3 nearest_axis(Vec3 way) {
    return std::abs(way.x) >= std::abs(way.z) ? Vec3{std::copysign(1.0, way.x), 0, 0}
                                              : Vec3{0, 0, std::copysign(1.0, way.z)};
}

/// The arrow keys do a step of what the tool does.
void follow_arrows(Workbench& bench, const ShownWorld& shown) {
    const auto along = [](ImGuiKey back, ImGuiKey forth) {
        return (ImGui::IsKeyPressed(forth) ? 1.0 : 0) - (ImGui::IsKeyPressed(back) ? 1 : 0);
    };
    const Vec2 way{along(ImGuiKey_LeftArrow, ImGuiKey_RightArrow), along(ImGuiKey_DownArrow, ImGuiKey_UpArrow)};
    if (way == Vec2()) {
        return;
    }
    const SpaceTools& tools = bench.scene.space;
    const Arrangement selected(shown, bench.session.selection());
    const double step = tools.snap ? tools.grid_size : 0.1;
    const Vec3 right = nearest_axis(tools.view.place().x_axis);
    if (tools.tool == SpaceTool::rotate) {
        set_object_values(bench.session, "Rotate",
                          selected.turned(way.x != 0 ? Vec3{0, 1, 0} : right, -15 * (way.x != 0 ? way.x : way.y)));
    } else if (tools.tool == SpaceTool::scale) {
        set_object_values(bench.session, "Resize", selected.grown(Vec3{way.x, way.y, way.x} * step, tools.step()));
    } else {
        const Vec3 second = ImGui::GetIO().KeyShift ? cross(Vec3{0, 1, 0}, right) : Vec3{0, 1, 0};
        set_object_values(bench.session, "Move", selected.moved((right * way.x + second * way.y) * step, 0.001));
    }
    bench.session.end_gesture();
}

/// Makes the last item a place to drop assets, and says what letting go would do. A picture goes onto a mesh.
void accept_asset(Workbench& bench, const ShownWorld& shown, const Asset& asset) {
    const Drop drop = accept_asset_drag();
    if (drop == Drop::none) {
        return;
    }
    const SpaceTools& tools = bench.scene.space;
    const Vec2 pixel = from_imgui(ImGui::GetMousePos());
    const Feeler feeler(shown.world());
    const Entity under = pick(shown, feeler, tools.view, pixel).object;
    const bool is_paint = asset.is(TypeId::texture) && shown.world().entities.has<Mesh>(under);
    const Entity owner = is_paint ? under : asset.is_behavior() ? whole_of(shown, under) : Entity();
    const Vec3 point = feeler.spot_at(tools.view, pixel);
    const Vec3 spot{in_steps_of(point.x, tools.step()), in_steps_of(point.y, 0.01), in_steps_of(point.z, tools.step())};
    if (drop == Drop::dropped && is_paint) {
        set_object_values(bench.session, "Change texture", {{shown.id_of(owner), {"texture"}, asset.path}});
        bench.session.end_gesture();
    } else if (drop == Drop::dropped) {
        drop_asset_in_space(bench.session, asset.path, owner ? Vec3() : spot, shown.id_of(owner));
    } else if (const std::optional<Problem> objection =
                   drop_objection(shown, asset, is_paint ? "" : shown.id_of(owner))) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_NotAllowed);
        paint_advice(tools.view, fmt::format("{}  {}", icon::blocked, objection->message), theme::error);
        name_widget("Refused");
    } else {
        paint_advice(tools.view, owner ? fmt::format("Add to {}", shown.name_of(owner))
                                       : fmt::format("Place at {}, {}, {}", spot.x, spot.y, spot.z));
    }
}

} // namespace

void SpaceTab::draw(Workbench& bench, Easel& easel, const ShownWorld& shown) {
    draw_tools(bench);
    place_view(bench, shown);
    SpaceTools& tools = bench.scene.space;
    const Rect area = tools.view.area;
    ImGui::InvisibleButton("view", to_imgui(area.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                               ImGuiButtonFlags_MouseButtonRight);
    name_widget("Scene view");
    const WidgetScope scope("Scene view");
    follow_pointer(bench);
    const bool is_free = !ImGui::IsAnyItemActive() && !is_any_popup_open();
    if (list_has_keyboard() || is_navigating_ || (is_free && ImGui::IsItemHovered())) {
        has_looked_ = fly(tools.view, keys_are_shortcut_) || has_looked_;
    }
    if (list_has_keyboard()) {
        follow_arrows(bench, shown);
    }

    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    draw_world(bench, easel, shown);
    paint_space_overlay(shown, tools.view, bench.session.selection());
    if (const std::optional<Rect> band = pointer_.band()) {
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(band->min), to_imgui(band->max),
                                                  theme::faded(theme::accent, 0.25));
    } else if (const Arrangement selected(shown, bench.session.selection()); !selected.empty()) {
        const std::vector<GizmoGrip> grips = gizmo_grips(tools, selected.frame());
        const GizmoGrip* near =
            is_free && ImGui::IsItemHovered() ? grip_at(grips, tools.view, from_imgui(ImGui::GetMousePos())) : nullptr;
        paint_gizmo(grips, tools.tool, near != nullptr ? near->name : pointer_.held_grip());
    }
    if (const Asset* asset = dragged_asset(bench.session.project())) {
        accept_asset(bench, shown, *asset);
    } else {
        draw_advice(bench, shown);
    }
    ImGui::PopClipRect();

    if (ImGui::BeginPopup("menu")) {
        draw_object_menu(bench);
        ImGui::EndPopup();
    }
}

void SpaceTab::place_view(Workbench& bench, const ShownWorld& shown) {
    SpaceView& view = bench.scene.space.view;
    SceneTools::Fit fit = std::exchange(bench.scene.fit, SceneTools::Fit::nothing);
    if (holder_ != shown.stage().path()) {
        views_[std::exchange(holder_, shown.stage().path())] = view;
        const auto known = views_.find(holder_);
        view = known != views_.end() ? known->second : SpaceView();
        fit = known != views_.end() ? SceneTools::Fit::nothing : SceneTools::Fit::everything;
    }
    const Vec2 corner = remaining_rect().min;
    view.area = {corner, corner + pixel_size_of(remaining_rect()).vec()};
    view.scale = Gui::current().scale();
    std::optional<Box3> all;
    if (fit == SceneTools::Fit::everything) {
        all = bounds_in_3d(shown.world());
        // There should be room around the first thing of a scene for the next.
        all = shown.stage().holder()->is(TypeId::scene) ? all->joined(Box3::around(all->center(), {10, 0, 10})) : *all;
    } else if (fit == SceneTools::Fit::selection) {
        for (const Entity object : shown.objects_in(bench.session.selection())) {
            const Box3 own = bounds_in_3d(shown.world(), object);
            all = all.value_or(own).joined(own);
        }
    }
    if (all) {
        view.fit(*all);
    }
}

void SpaceTab::follow_pointer(Workbench& bench) {
    Session& session = bench.session;
    SpaceTools& tools = bench.scene.space;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pixel = from_imgui(io.MousePos);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        tools.view.dolly(io.MouseWheel);
    }
    if (ImGui::IsItemActivated()) {
        is_navigating_ = !ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyAlt;
        has_looked_ = false;
        if (!is_navigating_) {
            pointer_.press(session, tools, pixel, {.shift = io.KeyShift, .control = io.KeyCtrl},
                           ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
        }
    } else if (!ImGui::IsItemActive()) {
        pointer_.release(session);
        if (std::exchange(is_navigating_, false) && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !has_looked_) {
            pointer_.press(session, {tools.view, SpaceTool::move}, pixel, {}, false);
            pointer_.cancel(session);
            ImGui::OpenPopup("menu");
        }
    } else if (is_navigating_ && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
        has_looked_ = has_looked_ || ImGui::IsMouseDragging(ImGuiMouseButton_Right, px(3));
        tools.view.look(has_looked_ ? from_imgui(io.MouseDelta) : Vec2());
    } else if (is_navigating_) {
        io.KeyShift ? tools.view.pan(from_imgui(io.MouseDelta)) : tools.view.orbit(from_imgui(io.MouseDelta));
    } else if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        pointer_.cancel(session);
    } else if (ImGui::IsMousePosValid()) {
        pointer_.drag(session, tools, pixel);
    }
}

void SpaceTab::draw_world(Workbench& bench, Easel& easel, const ShownWorld& shown) {
    const SpaceTools& tools = bench.scene.space;
    const Source source{shown.stage().revision(), bench.session.project().revision, tools.view,
                        bench.scene.grid ? tools.grid_size : 0, bench.desktop.graphics_revision()};
    const bool previews = bench.scene.plays_animations && shown.live() == nullptr;
    if (previews || shown.live() != nullptr || source_ != source) {
        source_ = previews || shown.live() != nullptr ? std::nullopt : std::optional(source);
        easel.painter.paint_through(shown.world(), easel.list, tools.view.eye(),
                                    previews ? std::optional(ImGui::GetTime()) : std::nullopt);
        if (bench.scene.grid) {
            add_floor_grid(easel.list, shown.world(), tools);
        }
        add_unseen_things(easel.list, shown.world());
        if (previews) {
            Gui::current().keep_drawing();
        }
        const Result<ImTextureID> picture = bench.desktop.render("space", easel.list);
        if (!picture) {
            source_.reset();
            paint_text(tools.view.area, picture.problem().message, theme::error, 0.5);
            return;
        }
        picture_ = *picture;
    }
    ImGui::GetWindowDrawList()->AddImage(picture_, to_imgui(tools.view.area.min), to_imgui(tools.view.area.max));
}

void SpaceTab::draw_advice(const Workbench& bench, const ShownWorld& shown) const {
    const SpaceView& view = bench.scene.space.view;
    const Asset& holder = *shown.stage().holder();
    if (!holder.damage.empty()) {
        paint_advice(view, "This file is damaged, and cannot be edited. The console says where.", theme::error);
    } else if (pointer_.is_changing()) {
        paint_advice(view, "Esc puts it back");
    } else if (shown.live() != nullptr) {
        paint_advice(view, "This is the running game, and Tab goes back to it. What it has made is never saved.");
    } else if (holder.is(TypeId::container)) {
        paint_advice(view, fmt::format("Changes to {} reach every placed copy.", holder.name()));
    } else if (bench.session.selection().of != Selection::Of::objects) {
        paint_advice(view, "Right button looks · WASD flies · Middle button or Alt orbits · Tab plays");
    }
}

} // namespace pinwheel
