#include "editor/panels/scene_overlay.h"

#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

Rect on_screen(const SceneView& view, const Rect& area) {
    return {view.to_pixel(area.min), view.to_pixel(area.max)};
}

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
    // An upright line is sharp when its edges lie between pixels.
    const double shift = std::fmod(thickness, 2) / 2;
    const auto corner = [&](double x, double y) {
        const Vec2 pixel = view.to_pixel(shape.center + shape.half_x * x + shape.half_y * y);
        return to_imgui(Vec2{std::round(pixel.x) + shift, std::round(pixel.y) + shift});
    };
    list.AddQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), color, thickness);
}

void paint_frames_and_colliders(const ShownWorld& shown, const SceneView& view) {
    const World& world = shown.world();
    world.entities.each<const Camera, const Presence>([&](Entity camera, const Camera&, const Presence& presence) {
        if (presence.active) {
            const Shape frame = *footprint_of(world, camera);
            paint_outline(view, frame, theme::faded(theme::backdrop, 0.4), px(3));
            paint_outline(view, frame, theme::faded(theme::text, 0.8), px(1));
            name_area("Camera frame", on_screen(view, bounds(frame)));
        }
    });
    world.entities.each<const Collider, const Presence>(
        [&](Entity object, const Collider& collider, const Presence& presence) {
            if (presence.active) {
                const Shape shape = *footprint_of(world, object);
                paint_outline(view, shape, theme::faded(theme::backdrop, 0.3), px(3));
                paint_outline(view, shape, collider.trigger ? theme::warning : theme::good, px(1));
            }
        });
}

void paint_markers(const ShownWorld& shown, const SceneView& view, std::span<const Entity> selected) {
    ImGui::PushFont(font(FontRole::small));
    for (const Marker& marker : markers_of(shown, view)) {
        const bool is_selected = std::ranges::find(selected, marker.object) != selected.end();
        paint_box(marker.box, is_selected ? theme::accent : theme::control_hovered);
        paint_text(marker.box, icon_of(shown.world().get<Presence>(marker.object).type),
                   is_selected ? theme::on_accent : theme::text, 0.5);
        name_area(shown.name_of(marker.object), marker.box);
    }
    ImGui::PopFont();
}

} // namespace

void add_grid(DrawList& list, const SceneView& view) {
    const View& picture = list.view();
    const Vec2 size = picture.target.vec();
    const Color behind = list.background();
    const std::uint8_t ink = behind.r + 2 * behind.g + behind.b > 500 ? 0 : 255;
    const double step = view.grid_step();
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
    paint_frames_and_colliders(shown, view);
    const std::vector<Entity> selected = shown.objects_in(selection);
    for (const Entity object : selected) {
        const Rect whole = bounds_of(shown.world(), object);
        const Shape shape =
            footprint_of(shown.world(), object).value_or(box_shape({.origin = whole.center()}, whole.size()));
        if (extent(shape) != Vec2()) {
            paint_outline(view, shape, theme::faded(theme::backdrop, 0.5), px(4));
            paint_outline(view, shape, theme::accent, px(2));
            name_area(shown.name_of(object), on_screen(view, bounds(shape)));
        }
    }
    paint_markers(shown, view, selected);
}

void paint_world_area(const SceneView& view, const Rect& area, ImU32 color) {
    const Rect box = on_screen(view, area);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), theme::faded(color, 0.15));
    paint_outline(view, box_shape({.origin = area.center()}, area.size()), color, px(1));
}

} // namespace pinwheel
