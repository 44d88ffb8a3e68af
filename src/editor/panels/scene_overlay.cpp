#include "editor/panels/scene_overlay.h"

#include "editor/panels/joint_overlay.h"
#include "editor/ui/layout.h"
#include "editor/ui/overlay_colors.h"
#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Rect on_screen(const SceneView& view, const Rect& area) {
    return {view.to_pixel(area.min), view.to_pixel(area.max)};
}

/// A name that keeps its size at every zoom, to the right of `pixel`.
void paint_name(Vec2 pixel, std::string_view name) {
    ImGui::PushFont(font(FontRole::small));
    const Vec2 corner{std::round(pixel.x), std::round(pixel.y - px(9))};
    const Rect box{corner, corner + Vec2{std::min(text_width(name), px(200)) + px(10), px(18)}};
    paint_box(box, overlay::soft_shadow);
    paint_text(box, name, overlay::paper, 0.5);
    ImGui::PopFont();
}

void paint_dashes(Vec2 from, Vec2 to, ImU32 color) {
    constexpr double most_dashes = 200;
    const double count = std::min(std::floor(std::sqrt(dot(to - from, to - from)) / px(8)), most_dashes);
    for (double dash = 0; dash < count; ++dash) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui(from + (to - from) * (dash / count)),
                                            to_imgui(from + (to - from) * ((dash + 0.5) / count)), color, px(1));
    }
}

void paint_frames(const World& world, const SceneView& view) {
    world.entities.each<const Camera, const Presence>([&](Entity camera, const Camera&, const Presence& presence) {
        if (presence.active) {
            const Shape frame = *footprint_of(world, camera);
            paint_outline(view, frame, theme::faded(overlay::shadow, 0.4), px(3));
            paint_outline(view, frame, theme::faded(overlay::paper, 0.8), px(1));
            name_area("Camera frame", on_screen(view, bounds(frame)));
        }
    });
}

void paint_colliders(const World& world, const SceneView& view) {
    // What is smaller than its outline would only be a blot, and there may be very many.
    const double least_side = px(3) / view.pixels_a_unit();
    const Rect seen = view.world_area();
    world.entities.each<const Collider, const Presence>(
        [&](Entity object, const Collider& collider, const Presence& presence) {
            const Shape shape = shape_of(world, object);
            if (const Rect box = bounds(shape);
                presence.active && box.overlaps(seen) && box.size().x + box.size().y > 2 * least_side) {
                paint_outline(view, shape, theme::faded(overlay::shadow, 0.3), px(3));
                paint_outline(view, shape, collider.trigger ? overlay::trigger : overlay::solid, px(1));
            }
        });
}

void paint_selected(const ShownWorld& shown, const SceneView& view, Entity object, bool is_alone) {
    const World& world = shown.world();
    const std::optional<Shape> own = footprint_of(world, object);
    const Rect whole = own ? bounds(*own) : bounds_of(world, object);
    const Shape shape = own.value_or(box_shape({.origin = whole.center()}, whole.size()));
    const double opacity = world.get<Presence>(object).active ? 1 : 0.4;
    if (const Entity parent = world.get<Links>(object).parent; parent && is_alone) {
        paint_dashes(view.to_pixel(world_position(world, parent).xy()),
                     view.to_pixel(world_position(world, object).xy()), theme::faded(overlay::chosen, opacity));
    }
    if (whole.size() == Vec2()) {
        return;
    }
    const Rect box = on_screen(view, whole);
    paint_outline(view, shape, theme::faded(overlay::shadow, 0.5 * opacity), px(4));
    paint_outline(view, shape, theme::faded(overlay::chosen, opacity), px(2));
    name_area(shown.name_of(object), box);
    if (is_alone && box.overlaps(view.area)) {
        paint_name({box.min.x, box.max.y + px(20)}, shown.name_of(object));
    }
}

void paint_markers(const ShownWorld& shown, const SceneView& view, std::span<const Entity> selected) {
    for (const Marker& marker : markers_of(shown, view)) {
        const bool is_selected = std::ranges::find(selected, marker.object) != selected.end();
        const TypeId type = shown.world().get<Presence>(marker.object).type;
        ImGui::PushFont(font(FontRole::small));
        paint_box(marker.box, is_selected ? theme::accent : theme::control_hovered);
        paint_text(marker.box, icon_of(type), is_selected ? theme::on_accent : theme::text, 0.5);
        ImGui::PopFont();
        name_area(shown.name_of(marker.object), marker.box);
        if (marker.box.contains(from_imgui(ImGui::GetMousePos())) ||
            (is_selected && selected.size() == 1 && type != TypeId::camera)) {
            paint_name({marker.box.min.x, marker.box.min.y - px(12)}, shown.name_of(marker.object));
        }
    }
}

} // namespace

void paint_outline(const SceneView& view, const Shape& shape, ImU32 color, float thickness) {
    if (!inset(on_screen(view, bounds(shape)), -thickness).overlaps(view.area)) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (shape.kind == ShapeKind::circle) {
        list.AddCircle(to_imgui(view.to_pixel(shape.center)), static_cast<float>(shape.radius * view.pixels_a_unit()),
                       color, 48, thickness);
        return;
    }
    if (shape.kind == ShapeKind::polygon) {
        each_piece(shape, [&](const Convex& piece) {
            for (const Vec2 corner : piece.corners()) {
                list.PathLineTo(to_imgui(view.to_pixel(shape.center + corner)));
            }
            list.PathStroke(color, ImDrawFlags_Closed, thickness);
        });
        return;
    }
    // An upright line is sharp when its edges lie between pixels.
    const double shift = std::fmod(thickness, 2) / 2;
    const auto corner = [&](double x, double y) {
        const Vec2 pixel = view.to_pixel(shape.center + shape.half_x * x + shape.half_y * y);
        return to_imgui(Vec2{std::round(pixel.x) + shift, std::round(pixel.y) + shift});
    };
    list.AddQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), color, thickness);
}

void add_grid(DrawList& list, const SceneView& view, double least_step) {
    const View& picture = list.view();
    const Vec2 size = picture.target.vec();
    const Color behind = list.background();
    const std::uint8_t ink = behind.r + 2 * behind.g + behind.b > 500 ? 0 : 255;
    const double step = view.grid_step(least_step);
    const auto add_lines = [&](double Vec2::* across) {
        for (double at = std::ceil(picture.world.min.*across / step) * step; at < picture.world.max.*across;
             at += step) {
            Vec2 middle = size / 2;
            Vec2 extent = size;
            middle.*across = std::floor(picture.to_pixel({at, at}).*across) + 0.5;
            extent.*across = 1;
            list.add_in_pixels({.origin = middle}, extent,
                               {{ink, ink, ink, static_cast<std::uint8_t>(at == 0 ? 44 : 12)}});
        }
    };
    add_lines(&Vec2::x);
    add_lines(&Vec2::y);
}

void paint_overlay(const ShownWorld& shown, const SceneView& view, const Selection& selection) {
    paint_frames(shown.world(), view);
    paint_colliders(shown.world(), view);
    const std::vector<Entity> selected = shown.objects_in(selection, most_outlined);
    for (const Entity object : selected) {
        paint_selected(shown, view, object, selected.size() == 1);
    }
    paint_joints(shown, view, selection);
    paint_markers(shown, view, selected);
}

void paint_crosshair(const SceneView& view, Vec2 point, ImU32 color) {
    const Vec2 middle = view.to_pixel(point);
    for (const Vec2 arm : {Vec2{px(9), 0}, Vec2{0, px(9)}}) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui(middle - arm), to_imgui(middle + arm),
                                            theme::faded(overlay::shadow, 0.5), px(3));
    }
    for (const Vec2 arm : {Vec2{px(8), 0}, Vec2{0, px(8)}}) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui(middle - arm), to_imgui(middle + arm), color, px(1));
    }
}

void paint_handles(const SelectionBox& box, const SceneView& view) {
    const WidgetScope scope("Handle");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Handle& handle : handles_of(box, view)) {
        const Rect grip =
            Rect::around({std::round(handle.pixel.x), std::round(handle.pixel.y)}, {2 * px(4), 2 * px(4)});
        if (handle.turns()) {
            list.AddLine(to_imgui(view.to_pixel(box.place.point({0, -box.size.y / 2}))), to_imgui(handle.pixel),
                         overlay::chosen, px(1));
        }
        const float rounding = handle.turns() ? px(5) : px(1);
        list.AddRectFilled(to_imgui(inset(grip, -px(1)).min), to_imgui(inset(grip, -px(1)).max),
                           theme::faded(overlay::shadow, 0.8), rounding);
        list.AddRectFilled(to_imgui(grip.min), to_imgui(grip.max), overlay::paper, rounding);
        name_area(handle.name, grip);
    }
}

void paint_hint(const SceneView& view, std::string_view text, ImU32 color) {
    const double width = std::min<double>(text_width(text) + px(24), view.area.size().x - px(16));
    const Rect box = Rect::around({view.area.center().x, view.area.max.y - px(24)}, {width, ImGui::GetFrameHeight()});
    paint_box(box, theme::faded(theme::backdrop, 0.85));
    paint_text(inset(box, px(theme::gap)), text, color, 0.5);
    name_area(text, box);
}

void paint_world_area(const SceneView& view, const Rect& area, ImU32 color) {
    const Rect box = on_screen(view, area);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), theme::faded(color, 0.15));
    paint_outline(view, box_shape({.origin = area.center()}, area.size()), color, px(1));
}

} // namespace pinwheel
