#include "editor/space/gizmo.h"

#include "base/trig.h"

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

/// In units of the interface.
constexpr double shaft = 84;
constexpr double grip_reach = 7;

/// It ends where it is nearest to the eye.
std::vector<Vec3> ring(const SpaceView& view, Vec3 center, Vec3 axis, double radius) {
    constexpr int pieces = 48;
    const Vec3 to_eye = view.place().origin - center;
    const Vec3 flat = unit(to_eye - axis * dot(to_eye, axis));
    const Vec3 first = flat != Vec3() ? flat : Vec3{axis.y, axis.z, axis.x};
    std::vector<Vec3> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Vec2 turn = trig::direction(360.0 * piece / pieces);
        points.push_back(center + (first * turn.x + cross(axis, first) * turn.y) * radius);
    }
    return points;
}

double distance_to(const std::vector<Vec2>& line, Vec2 pixel) {
    double least = length(line.front() - pixel);
    for (std::size_t end = 1; end < line.size(); ++end) {
        const Vec2 piece = line[end] - line[end - 1];
        const double share =
            std::clamp(dot(pixel - line[end - 1], piece) / std::max(dot(piece, piece), 1e-9), 0.0, 1.0);
        least = std::min(least, length(line[end - 1] + piece * share - pixel));
    }
    return least;
}

/// Where the line comes nearest to the ray; nothing if it points almost at the eye.
std::optional<double> nearest_on(Vec3 origin, Vec3 direction, const Ray3& ray) {
    const double alike = dot(direction, ray.direction);
    const Vec3 apart = ray.origin - origin;
    return alike * alike < 0.9999
               ? std::optional((dot(apart, direction) - alike * dot(apart, ray.direction)) / (1 - alike * alike))
               : std::nullopt;
}

} // namespace

std::vector<GizmoGrip> gizmo_grips(const SpaceTools& tools, const Affine3& frame) {
    constexpr std::array<std::string_view, 3> names = {"X", "Y", "Z"};
    const SpaceView& view = tools.view;
    const Affine3 axes = tools.tool == SpaceTool::scale ? frame : Affine3();
    const double size = shaft * view.metres_a_unit(frame.origin);
    const std::optional<Vec2> middle = view.to_pixel(frame.origin);
    std::vector<GizmoGrip> grips;
    if (tools.tool == SpaceTool::select || !middle) {
        return grips;
    }
    for (std::size_t axis = 0; const Vec3 direction : {axes.x_axis, axes.y_axis, axes.z_axis}) {
        GizmoGrip grip{names[axis], axis, direction};
        ++axis;
        // A shaft leaves the middle free, for grabbing the object itself.
        for (const Vec3 point : tools.tool == SpaceTool::rotate ? ring(view, frame.origin, direction, size * 0.9)
                                                                : std::vector{frame.origin + direction * (size / 4),
                                                                              frame.origin + direction * size}) {
            grip.line.push_back(view.to_pixel(point).value_or(*middle));
        }
        if (tools.tool == SpaceTool::rotate || length(grip.line.back() - *middle) > 2 * grip_reach * view.scale) {
            grips.push_back(std::move(grip));
        }
    }
    if (tools.tool == SpaceTool::scale) {
        grips.push_back({"All", 3, view.place().x_axis, {*middle}});
    }
    return grips;
}

const GizmoGrip* grip_at(const std::vector<GizmoGrip>& grips, const SpaceView& view, Vec2 pixel) {
    const auto distance = [&](const GizmoGrip& grip) { return distance_to(grip.line, pixel); };
    const auto nearest = std::ranges::min_element(grips, {}, distance);
    return nearest != grips.end() && distance(*nearest) <= grip_reach * view.scale ? &*nearest : nullptr;
}

double travel_along(const SpaceView& view, Vec3 origin, Vec3 direction, Vec2 from, Vec2 to) {
    const std::optional<double> before = nearest_on(origin, direction, view.ray_through(from));
    const std::optional<double> now = nearest_on(origin, direction, view.ray_through(to));
    return before && now ? *now - *before : 0;
}

double turn_around(const SpaceView& view, Vec3 origin, Vec3 direction, Vec2 from, Vec2 to) {
    const Vec2 middle = view.to_pixel(origin).value_or(from);
    const double clockwise =
        trig::atan2(cross(from - middle, to - middle), dot(from - middle, to - middle)) * 180 / trig::pi;
    return dot(direction, view.place().origin - origin) > 0 ? -clockwise : clockwise;
}

} // namespace pinwheel
