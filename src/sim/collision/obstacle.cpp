#include "sim/collision/obstacle.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A direction that leans into a surface by less than this runs along it. The rest is rounding in the normal.
constexpr double least_lean = 1e-12;

double norm(Vec2 v) {
    return std::sqrt(dot(v, v));
}

Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

std::array<Vec2, 2> side_normals(const Shape& box) {
    const double x_length = norm(box.half_x);
    const double y_length = norm(box.half_y);
    if (std::abs(cross(box.half_x, box.half_y)) > least_lean * x_length * y_length && x_length * y_length > 0) {
        return {perpendicular(box.half_x) / x_length, perpendicular(box.half_y) / y_length};
    }
    // Flattened to a line or a point, which still needs two directions to bound it.
    const double longer = std::max(x_length, y_length);
    const Vec2 along = longer > 0 ? (x_length > y_length ? box.half_x : box.half_y) / longer : Vec2{1, 0};
    return {along, perpendicular(along)};
}

double half_width(const Shape& box, Vec2 normal) {
    return std::abs(dot(box.half_x, normal)) + std::abs(dot(box.half_y, normal));
}

/// For a disc around the origin.
double disc_entry(Vec2 point, Vec2 direction, double radius) {
    const double to_nearest = -dot(point, direction);
    const double miss = std::abs(cross(point, direction));
    if (to_nearest <= 0 || miss >= radius) {
        return never;
    }
    return std::max(0.0, to_nearest - std::sqrt((radius - miss) * (radius + miss)));
}

/// For the band within `radius` of the segment from the origin to `side`, through its long edges only.
double band_entry(Vec2 point, Vec2 direction, Vec2 side, double radius) {
    const double side_length = norm(side);
    if (side_length == 0) {
        return never;
    }
    const Vec2 along = side / side_length;
    const Vec2 outward = cross(along, point) >= 0 ? perpendicular(along) : -perpendicular(along);
    const double lean = -dot(direction, outward);
    if (lean <= 0) {
        return never;
    }
    const double distance = std::max(0.0, (dot(point, outward) - radius) / lean);
    const double landing = dot(point + direction * distance, along);
    return landing >= 0 && landing <= side_length ? distance : never;
}

} // namespace

SharpObstacle::SharpObstacle(const Shape& a, const Shape& b) {
    const auto slab = [&](Vec2 normal) { return Slab{normal, half_width(a, normal) + half_width(b, normal)}; };
    const auto [a1, a2] = side_normals(a);
    const auto [b1, b2] = side_normals(b);
    for (const Vec2 normal : {a1, a2, b1, b2}) {
        slabs_[count_++] = slab(normal);
    }
}

SharpObstacle::SharpObstacle(const Convex& a, const Convex& b) {
    const auto add = [&](Vec2 normal) {
        const auto along = [&](Vec2 corner) { return dot(corner, normal); };
        const auto [a_low, a_high] = std::ranges::minmax(a.corners(), {}, along);
        const auto [b_low, b_high] = std::ranges::minmax(b.corners(), {}, along);
        const double low = along(b_low) - along(a_high);
        const double high = along(b_high) - along(a_low);
        slabs_[count_++] = {normal, (high - low) / 2, (high + low) / 2};
    };
    for (const Convex* piece : {&a, &b}) {
        for (Vec2 from = piece->corners().back(); const Vec2 to : piece->corners()) {
            if (const double side = norm(to - from); side > 0) {
                add(perpendicular(to - from) / side);
            }
            from = to;
        }
    }
    // What is flattened to a line or a point needs more than its sides to bound it.
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        if (count_ < slabs_.size()) {
            add(axis);
        }
    }
}

double SharpObstacle::depth(Vec2 point) const {
    double least = never;
    for (const Slab& slab : slabs()) {
        least = std::min(least, slab.half_width - std::abs(slab.offset_of(point)));
    }
    return least;
}

bool SharpObstacle::deepens(Vec2 point, Vec2 direction) const {
    // The depth is the distance to the nearest side, so it grows only if every nearest side falls behind.
    const double nearest = depth(point) + contact_slack;
    for (const Slab& slab : slabs()) {
        for (const double side : {1.0, -1.0}) {
            if (slab.half_width - side * slab.offset_of(point) <= nearest &&
                -side * dot(direction, slab.normal) <= least_lean) {
                return false;
            }
        }
    }
    return true;
}

double SharpObstacle::entry(Vec2 point, Vec2 direction, double inset) const {
    double enter = 0;
    double leave = never;
    for (const Slab& slab : slabs()) {
        const double reach = slab.half_width - inset;
        const double speed = dot(direction, slab.normal);
        const double position = speed < 0 ? -slab.offset_of(point) : slab.offset_of(point);
        if (speed != 0) {
            enter = std::max(enter, (-reach - position) / std::abs(speed));
            leave = std::min(leave, (reach - position) / std::abs(speed));
        } else if (std::abs(position) >= reach) {
            return never;
        }
    }
    return enter < leave ? enter : never;
}

Vec2 SharpObstacle::normal(Vec2 point) const {
    const Slab nearest = std::ranges::min(
        slabs(), {}, [&](const Slab& slab) { return slab.half_width - std::abs(slab.offset_of(point)); });
    return nearest.offset_of(point) < 0 ? -nearest.normal : nearest.normal;
}

RoundObstacle::RoundObstacle(const Shape& a, const Shape& b) : core_(a, b), radius_(a.radius + b.radius) {
    each_piece(a.kind == ShapeKind::box ? a : b, [&](const Convex& piece) { outline_ = piece; });
}

RoundObstacle::RoundObstacle(const Convex& a, const Convex& b, double radius)
    : core_(a, b), outline_(a.count > 1 ? a : b), radius_(radius) {
    for (Vec2& corner : outline_.room) {
        corner = a.count > 1 ? -corner : corner;
    }
}

Vec2 RoundObstacle::normal(Vec2 point) const {
    const Vec2 outward = from_outline(point);
    return core_.depth(point) >= 0 || norm(outward) == 0 ? core_.normal(point) : outward / norm(outward);
}

Vec2 RoundObstacle::from_outline(Vec2 point) const {
    Vec2 start = outline_.corners().back();
    Vec2 shortest = point - start;
    for (const Vec2 end : outline_.corners()) {
        const double side_length = norm(end - start);
        const Vec2 along = side_length > 0 ? (end - start) / side_length : Vec2{};
        const double foot = dot(point - start, along);
        // Beside a side, the offset is built from the normal, so that its direction is as exact as the side's.
        const bool beside = foot > 0 && foot < side_length;
        const Vec2 offset = beside ? perpendicular(along) * cross(along, point - start) : point - end;
        if (dot(offset, offset) <= dot(shortest, shortest)) {
            shortest = offset;
        }
        start = end;
    }
    return shortest;
}

double RoundObstacle::depth(Vec2 point) const {
    const double in_core = core_.depth(point);
    return in_core >= 0 ? radius_ + in_core : radius_ - norm(from_outline(point));
}

bool RoundObstacle::deepens(Vec2 point, Vec2 direction) const {
    if (core_.depth(point) >= 0) {
        return core_.deepens(point, direction);
    }
    const Vec2 outward = from_outline(point);
    return -dot(direction, outward) > least_lean * norm(outward);
}

double RoundObstacle::entry(Vec2 point, Vec2 direction, double inset) const {
    const double radius = radius_ - inset;
    double first = never;
    Vec2 start = outline_.corners().back();
    for (const Vec2 end : outline_.corners()) {
        first = std::min({first, disc_entry(point - start, direction, radius),
                          band_entry(point - start, direction, end - start, radius)});
        start = end;
    }
    return first;
}

} // namespace pinwheel
