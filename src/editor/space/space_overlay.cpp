#include "editor/space/space_overlay.h"

#include "editor/space/space_picking.h"
#include "editor/ui/overlay_colors.h"
#include "editor/ui/widgets.h"
#include "sim/hierarchy.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/meshes.h"
#include "sim/spatial/places.h"
#include "sim/spatial/surroundings.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// They lie over the game's colours, so they do not follow the theme.
constexpr std::array<ImU32, 4> axis_colors = {theme::rgb(0xf0605a), theme::rgb(0x7fd160), theme::rgb(0x5b9cf5),
                                              theme::rgb(0xf2f2f2)};
constexpr ImU32 chosen = theme::rgb(0xffb347);

template <typename Draw>
void each_edge(const Affine3& place, const Box3& box, Draw draw) {
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (const unsigned bit : {1U, 2U, 4U}) {
            if ((corner & bit) == 0) {
                draw(place.point(box.corner(corner)), place.point(box.corner(corner | bit)));
            }
        }
    }
}

/// As much of it as is in front of the eye.
void paint_line(const SpaceView& view, Vec3 from, Vec3 to, ImU32 color) {
    const Affine3 eye = view.place();
    const auto depth = [&](Vec3 point) { return dot(eye.origin - point, eye.z_axis) - Eye::nearest; };
    if (depth(from) < depth(to)) {
        std::swap(from, to);
    }
    if (depth(from) > 0) {
        to = depth(to) < 0 ? from + (to - from) * (depth(from) / (depth(from) - depth(to))) : to;
        ImGui::GetWindowDrawList()->AddLine(to_imgui(view.to_pixel(from).value_or(Vec2())),
                                            to_imgui(view.to_pixel(to).value_or(Vec2())), color, px(1.5));
    }
}

void paint_markers(const ShownWorld& shown, const SpaceView& view, std::span<const Entity> selected) {
    ImGui::PushFont(font(FontRole::small));
    for (const Marker& marker : markers_in_3d(shown, view)) {
        const bool is_selected = std::ranges::find(selected, marker.object) != selected.end();
        const TypeId type = shown.world().get<Presence>(marker.object).type;
        paint_box(marker.box, is_selected ? theme::accent : theme::control_hovered);
        paint_text(marker.box, type == TypeId::mesh ? icon::flag : icon_of(type),
                   is_selected ? theme::on_accent : theme::text, 0.5);
        name_area(shown.name_of(marker.object), marker.box);
    }
    ImGui::PopFont();
}

void add_frustum(DrawList& list, const Eye& eye) {
    constexpr Color color{255, 255, 255, 150};
    const std::array<Vec2, 4> corners = {{{0, 0}, {eye.size.x, 0}, eye.size, {0, eye.size.y}}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 corner = eye.ray_through(corners[index]).at(1.5);
        list.add_line(eye.place.origin, corner, color);
        list.add_line(corner, eye.ray_through(corners[(index + 1) % corners.size()]).at(1.5), color);
    }
}

} // namespace

void add_floor_grid(DrawList& list, const World& world, const SpaceTools& tools) {
    constexpr int lines = 40;
    constexpr int pieces = 8;
    const Environment& environment = environment_of(world);
    const double floor = environment.ground ? environment.ground_y : 0;
    const double away = std::max(tools.view.distance, std::abs(tools.view.place().origin.y - floor));
    double step = tools.grid_size;
    while (step * lines < away) {
        step *= 2;
    }
    const Vec3 middle{std::round(tools.view.pivot.x / step) * step, floor + away / 1000,
                      std::round(tools.view.pivot.z / step) * step};
    for (const auto& [along, across] :
         {std::pair(Vec3{1, 0, 0}, Vec3{0, 0, 1}), std::pair(Vec3{0, 0, 1}, Vec3{1, 0, 0})}) {
        for (int line = -lines; line <= lines; ++line) {
            const Vec3 center = middle + across * (line * step);
            const bool is_axis = std::abs(dot(center, across)) < step / 2;
            Color color = !is_axis ? Color{255, 255, 255} : along.x > 0 ? Color{240, 96, 90} : Color{91, 156, 245};
            // In pieces, each fainter towards the rim.
            for (int piece = -pieces; piece < pieces; ++piece) {
                const double out = length(Vec2{1.0 * line / lines, (piece + 0.5) / pieces});
                color.a = static_cast<std::uint8_t>(std::max(1 - out, 0.0) * (is_axis ? 255 : 56));
                if (color.a > 0) {
                    const double stretch = step * lines / pieces;
                    list.add_line(center + along * (piece * stretch), center + along * ((piece + 1) * stretch), color);
                }
            }
        }
    }
}

void add_unseen_things(DrawList& list, const World& world) {
    world.entities.each<const Mesh, const Presence>([&](Entity object, const Mesh& mesh, const Presence& presence) {
        if (mesh.color.a == 0 && presence.active) {
            each_edge(world_place(world, object), Box3::around({}, mesh.size()),
                      [&](Vec3 from, Vec3 to) { list.add_line(from, to, {90, 230, 200, 220}); });
        }
    });
    world.entities.each<const Camera, const Presence>([&](Entity object, const Camera&, const Presence& presence) {
        if (presence.active && presence.level == 0) {
            add_frustum(list, eye_at(world, object, world_place(world, object)));
        }
    });
}

void paint_space_overlay(const ShownWorld& shown, const SpaceView& view, const Selection& selection) {
    constexpr std::size_t most_boxes = 500;
    const World& world = shown.world();
    const std::vector<Entity> selected = shown.objects_in(selection, most_boxes);
    for (Entity object : selected) {
        const TypeId type = world.get<Presence>(object).type;
        const bool is_logic = type == TypeId::behavior || type_info(type).shelf != Shelf::general;
        object = is_logic ? owner_of(world, object) : object;
        const std::optional<Box3> whole = box_of_meshes(world, object);
        if (const std::optional<Box3> box = whole ? whole : own_box(world, object)) {
            each_edge(world_place(world, object), *box, [&](Vec3 from, Vec3 to) {
                paint_line(view, from, to, theme::faded(chosen, is_logic ? 0.5 : 1));
            });
        }
    }
    paint_markers(shown, view, selected);
}

void paint_gizmo(const std::vector<GizmoGrip>& grips, SpaceTool tool, std::string_view lit) {
    const WidgetScope scope("Handle");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushFont(font(FontRole::small));
    for (const GizmoGrip& grip : grips) {
        const ImU32 color = grip.name == lit ? chosen : axis_colors[grip.axis];
        for (const auto& [tint, thickness] : {std::pair(overlay::soft_shadow, 4.5F), std::pair(color, 2.5F)}) {
            std::ranges::for_each(grip.line, [&](Vec2 point) { list.PathLineTo(to_imgui(point)); });
            list.PathStroke(tint, 0, px(thickness));
        }
        // Each has its letter, since colour alone would not tell everyone which is which.
        const Rect knob = Rect::around(grip.line.back(), {px(17), px(17)});
        list.AddRectFilled(to_imgui(knob.min), to_imgui(knob.max), color, px(tool == SpaceTool::scale ? 2 : 9));
        paint_text(knob, grip.axis < 3 ? grip.name : "", overlay::shadow, 0.5);
        name_area(grip.name, knob);
    }
    ImGui::PopFont();
}

} // namespace pinwheel
