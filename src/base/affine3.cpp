#include "base/affine3.h"

#include "base/trig.h"

#include <algorithm>

namespace pinwheel {

std::optional<Vec3> Ray3::through_plane(Vec3 point, Vec3 normal) const {
    const double approach = dot(direction, normal);
    const double distance = std::abs(approach) > 1e-9 ? dot(point - origin, normal) / approach : -1;
    return distance >= 0 ? std::optional(at(distance)) : std::nullopt;
}

Box3 Box3::joined(const Box3& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y), std::min(min.z, other.min.z)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y), std::max(max.z, other.max.z)}};
}

Affine3 Affine3::inverse() const {
    const double volume = dot(x_axis, cross(y_axis, z_axis));
    if (volume == 0) {
        return {{}, {}, {}, {}};
    }
    const Vec3 first = cross(y_axis, z_axis) / volume;
    const Vec3 second = cross(z_axis, x_axis) / volume;
    const Vec3 third = cross(x_axis, y_axis) / volume;
    Affine3 back{{first.x, second.x, third.x}, {first.y, second.y, third.y}, {first.z, second.z, third.z}, {}};
    back.origin = -back.direction(origin);
    return back;
}

Box3 Affine3::bounds(const Box3& local) const {
    const auto sizes = [](Vec3 axis) { return Vec3{std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)}; };
    const Vec3 size = local.size();
    return Box3::around(point(local.center()),
                        sizes(x_axis) * size.x + sizes(y_axis) * size.y + sizes(z_axis) * size.z);
}

Affine3 Affine3::of(Vec3 position, Vec3 rotation, Vec3 scale) {
    if (rotation == Vec3()) {
        return {{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}, position};
    }
    const auto turn = [](double degrees) { return degrees == 0 ? Vec2{1, 0} : trig::direction(degrees); };
    const Vec2 pitch = turn(rotation.x);
    const Vec2 yaw = turn(rotation.y);
    const Vec2 roll = turn(rotation.z);
    const Vec3 side{yaw.x, 0, 0 - yaw.y};
    const Vec3 up{yaw.y * pitch.y, pitch.x, yaw.x * pitch.y};
    const Vec3 front{yaw.y * pitch.x, 0 - pitch.y, yaw.x * pitch.x};
    return {(side * roll.x + up * roll.y) * scale.x, (up * roll.x - side * roll.y) * scale.y, front * scale.z,
            position};
}

Affine3 Affine3::turn_about(Vec3 unit_axis, double degrees) {
    const Vec2 turn = trig::direction(degrees);
    const auto turned = [&](Vec3 way) {
        return way * turn.x + cross(unit_axis, way) * turn.y + unit_axis * (dot(unit_axis, way) * (1 - turn.x));
    };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}), {}};
}

Vec3 Affine3::scale() const {
    return {length(x_axis) * (dot(x_axis, cross(y_axis, z_axis)) < 0 ? -1 : 1), length(y_axis), length(z_axis)};
}

Affine3 Affine3::rigid() const {
    const Vec3 front = unit(z_axis);
    const Vec3 side = unit(cross(y_axis, front));
    return side == Vec3() ? Affine3{.origin = origin} : Affine3{side, cross(front, side), front, origin};
}

Vec3 Affine3::rotation() const {
    const auto degrees = [](double y, double x) { return trig::atan2(y, x) * 180 / trig::pi + 0.0; };
    const Affine3 turn = rigid();
    const double level = length(turn.z_axis.xz());
    const double pitch = degrees(-turn.z_axis.y, level);
    // With its front straight up or down, the two other turns are about one axis.
    if (level < 1e-7) {
        return {pitch, degrees(-turn.x_axis.z, turn.x_axis.x), 0};
    }
    return {pitch, degrees(turn.z_axis.x, turn.z_axis.z), degrees(turn.x_axis.y, turn.y_axis.y)};
}

} // namespace pinwheel
