#include "editor/panels/joint_overlay.h"

#include "base/trig.h"
#include "editor/ui/layout.h"
#include "editor/ui/overlay_colors.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"

#include <algorithm>

namespace pinwheel {
namespace {

void paint_path(std::span<const Vec2> points, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [ink, thickness] : {std::pair(overlay::soft_shadow, px(4)), std::pair(color, px(2))}) {
        for (const Vec2 point : points) {
            list.PathLineTo(to_imgui(point));
        }
        list.PathStroke(ink, 0, thickness);
    }
}

void paint_line(Vec2 from, Vec2 to, ImU32 color) {
    paint_path(std::array{from, to}, color);
}

/// A square for 4 `sides`; 0 is a disc.
void paint_pin(Vec2 at, float radius, int sides, ImU32 color) {
    for (const auto& [ink, size] : {std::pair(overlay::soft_shadow, radius + px(1.5F)), std::pair(color, radius)}) {
        ImGui::GetWindowDrawList()->AddNgonFilled(to_imgui(at), size, ink, sides > 0 ? sides : 20);
    }
}

/// A zigzag for a spring.
void paint_link(Vec2 from, Vec2 to, bool is_spring, ImU32 color) {
    constexpr int bends = 12;
    const Vec2 way = to - from;
    const Vec2 aside = Vec2{-way.y, way.x} * (px(4) / std::max(length(way), 1.0));
    std::vector<Vec2> points = {from};
    for (int bend = 0; is_spring && bend < bends; ++bend) {
        points.push_back(from + way * (0.2 + 0.6 * (bend + 0.5) / bends) + aside * (bend % 2 == 0 ? 1 : -1));
    }
    points.push_back(to);
    paint_path(points, color);
}

/// The fan in which the owner's middle may swing.
void paint_swing(Vec2 anchor, Vec2 owner, const Joint& values) {
    constexpr int steps = 24;
    const double rest = length(owner - anchor) > 1 ? trig::atan2(owner.y - anchor.y, owner.x - anchor.x) : 0;
    const double lower = std::clamp(values.lower_limit, -360.0, 360.0);
    const double upper = std::clamp(values.upper_limit, -360.0, 360.0);
    std::vector<Vec2> points = {anchor};
    for (int step = 0; step <= steps; ++step) {
        points.push_back(anchor +
                         trig::direction(rest * 180 / trig::pi + lower + (upper - lower) * step / steps) * px(36));
    }
    points.push_back(anchor);
    paint_path(points, overlay::chosen);
}

void paint_rail(Vec2 anchor, Vec2 axis, double from, double to, bool has_stops, ImU32 color) {
    paint_line(anchor + axis * from, anchor + axis * to, color);
    if (has_stops) {
        const Vec2 aside = Vec2{-axis.y, axis.x} * px(5);
        for (const double stop : {from, to}) {
            paint_line(anchor + axis * stop - aside, anchor + axis * stop + aside, color);
        }
    }
}

void paint_joint(const ShownWorld& shown, const SceneView& view, Entity joint, bool is_selected) {
    const World& world = shown.world();
    const auto& values = world.get<Joint>(joint);
    const Affine place = world_transform(world, joint);
    const Vec2 anchor = view.to_pixel(place.origin);
    const ImU32 color = is_selected ? overlay::chosen : overlay::joint;
    // Limits count from where a joint began, which a running one no longer shows.
    const bool shows_limits = is_selected && values.limited && shown.live() == nullptr;
    const bool is_distance = values.joint == JointKind::distance;
    const Vec2 end = is_distance || is_selected ? far_end_of(world, view, joint) : anchor;
    if (end != anchor) {
        paint_link(anchor, end, is_distance && values.spring > 0, is_distance ? color : theme::faded(color, 0.6));
    }
    switch (values.joint) {
    case JointKind::ball:
    case JointKind::hinge:
        if (shows_limits) {
            paint_swing(anchor, view.to_pixel(world_position(world, owner_of(world, joint)).xy()), values);
        }
        paint_pin(anchor, px(6), 0, color);
        paint_pin(anchor, px(1), 0, overlay::soft_shadow);
        break;
    case JointKind::distance:
        paint_pin(anchor, px(4), 0, color);
        paint_pin(end, px(3), 0, color);
        break;
    case JointKind::slider:
        paint_rail(anchor, place.x_axis / std::max(length(place.x_axis), 1e-9),
                   shows_limits ? values.lower_limit * view.pixels_a_unit() : -px(16),
                   shows_limits ? values.upper_limit * view.pixels_a_unit() : px(16), shows_limits, color);
        paint_pin(anchor, px(6), 4, color);
        break;
    case JointKind::weld:
        paint_line(anchor - Vec2{px(5), px(5)}, anchor + Vec2{px(5), px(5)}, color);
        paint_line(anchor - Vec2{px(5), -px(5)}, anchor + Vec2{px(5), -px(5)}, color);
        break;
    }
    name_area(shown.name_of(joint), Rect::around(anchor, {px(12), px(12)}));
    if (is_selected) {
        const WidgetScope scope("Handle");
        paint_pin(end, px(5), 0, overlay::paper);
        name_area("Other end", Rect::around(end, {px(10), px(10)}));
    }
}

} // namespace

void paint_joints(const ShownWorld& shown, const SceneView& view, const Selection& selection) {
    const World& world = shown.world();
    const Entity selected = selected_joint(shown, selection);
    // More than this could not be told apart.
    int room = 400;
    world.entities.each<const Joint, const Presence>([&](Entity joint, const Joint&, const Presence& presence) {
        if (presence.active && joint != selected && view.world_area().contains(world_position(world, joint).xy()) &&
            room-- > 0) {
            paint_joint(shown, view, joint, false);
        }
    });
    if (selected) {
        paint_joint(shown, view, selected, true);
    }
}

} // namespace pinwheel
