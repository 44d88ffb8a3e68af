#include "scenery/solids/convex.h"

#include <algorithm>
#include <array>
#include <limits>

namespace pinwheel::physics {
namespace {

/// A point of one shape less a point of the other.
struct Corner {
    Vec3 difference;
    Vec3 on_second;
};

/// Up to four corners, and their hull's nearest point to the origin.
struct Simplex {
    std::array<Corner, 4> corners;
    int count;
    Corner nearest;

    double squared() const { return dot(nearest.difference, nearest.difference); }
};

Simplex nearest_of(const Corner& a, const Corner& b) {
    const Vec3 along = b.difference - a.difference;
    const double share = -dot(a.difference, along);
    if (share <= 0 || share >= dot(along, along)) {
        const Corner& end = share <= 0 ? a : b;
        return {{end}, 1, end};
    }
    const double part = share / dot(along, along);
    return {{a, b}, 2, {a.difference + along * part, a.on_second + (b.on_second - a.on_second) * part}};
}

Simplex nearest_of(const Corner& a, const Corner& b, const Corner& c) {
    const Vec3 normal = cross(b.difference - a.difference, c.difference - a.difference);
    const double area = dot(normal, normal);
    const std::array weights = {dot(normal, cross(b.difference, c.difference - b.difference)),
                                dot(normal, cross(c.difference, a.difference - c.difference)),
                                dot(normal, cross(a.difference, b.difference - a.difference))};
    if (area > 0 && weights[0] > 0 && weights[1] > 0 && weights[2] > 0) {
        // By way of the normal, which stays exact however large the triangle is.
        return {{a, b, c},
                3,
                {normal * (dot(normal, a.difference) / area),
                 (a.on_second * weights[0] + b.on_second * weights[1] + c.on_second * weights[2]) /
                     (weights[0] + weights[1] + weights[2])}};
    }
    // The last corner is the newest, and the side without it was no nearer.
    const Simplex first = nearest_of(a, c);
    const Simplex second = nearest_of(b, c);
    return second.squared() < first.squared() ? second : first;
}

/// With the origin inside, it has four corners.
Simplex nearest_of(const std::array<Corner, 4>& corners) {
    Simplex best{corners, 4, {{}, corners[3].on_second}};
    for (std::size_t side = 0; side < 3; ++side) {
        const Corner& a = corners[side];
        const Corner& b = corners[(side + 1) % 3];
        const Vec3 top = corners[3].difference;
        const Vec3 normal = cross(a.difference - top, b.difference - top);
        if (dot(normal, top) * dot(normal, corners[(side + 2) % 3].difference - top) >= 0) {
            const Simplex found = nearest_of(a, b, corners[3]);
            best = best.count == 4 || found.squared() < best.squared() ? found : best;
        }
    }
    return best;
}

Simplex grown(Simplex simplex, const Corner& corner) {
    auto& corners = simplex.corners;
    corners[3] = corner;
    return simplex.count == 1   ? nearest_of(corners[0], corner)
           : simplex.count == 2 ? nearest_of(corners[0], corners[1], corner)
                                : nearest_of(corners);
}

/// From a triangle to a point that lies over its face; else nothing.
std::optional<Gap> gap_over(const Affine3& triangle, Vec3 normal, Vec3 point) {
    const Vec3 offset = point - triangle.origin;
    const double area = dot(cross(triangle.x_axis, triangle.y_axis), normal);
    const double along_x = dot(cross(offset, triangle.y_axis), normal) / area;
    const double along_y = dot(cross(triangle.x_axis, offset), normal) / area;
    const double height = dot(offset, normal);
    return height > 1e-10 && along_x >= 0 && along_y >= 0 && along_x + along_y <= 1
               ? std::optional(Gap{height, normal, point - normal * height})
               : std::nullopt;
}

double sign(double number) {
    return number < 0 ? -1 : 1;
}

} // namespace

Convex Convex::upright(Core core, const Box3& box) {
    const Vec3 half = box.size() / 2;
    const double skin = std::min(1e-3, std::min({half.x, half.y, half.z}) / 2);
    return {core, Affine3::of(box.center(), {}, half - Vec3{skin, skin, skin}), 0, skin};
}

Vec3 Convex::support(Vec3 direction) const {
    const Vec3 way{dot(direction, place.x_axis), dot(direction, place.y_axis), dot(direction, place.z_axis)};
    Vec3 local;
    switch (core) {
    case Core::box: local = {sign(way.x), sign(way.y), sign(way.z)}; break;
    case Core::cylinder: local = unit({way.x, 0, way.z}) + upwards * sign(way.y); break;
    case Core::rod: local = upwards * (stem * sign(way.y)); break;
    case Core::capsule: local = unit(way) + upwards * (stem * sign(way.y)); break;
    case Core::triangle: local = std::max(way.x, way.y) <= 0 ? Vec3() : way.x >= way.y ? Vec3{1, 0, 0} : upwards; break;
    case Core::points: {
        double farthest = -std::numeric_limits<double>::infinity();
        for (const Vec3 point : points) {
            if (dot(point, way) > farthest) {
                farthest = dot(point, way);
                local = point;
            }
        }
        break;
    }
    case Core::ground: break;
    }
    return place.point(local);
}

Box3 Convex::bounds() const {
    const Vec3 margin{rounding, rounding, rounding};
    return {Vec3{support({-1, 0, 0}).x, support({0, -1, 0}).y, support({0, 0, -1}).z} - margin,
            Vec3{support({1, 0, 0}).x, support({0, 1, 0}).y, support({0, 0, 1}).z} + margin};
}

// The method of Gilbert, Johnson and Keerthi.
Gap gap_between(const Convex& a, const Convex& b, const Concern& concern) {
    if (b.core == Core::ground) {
        const Vec3 lowest = a.support(-upwards);
        const double height = lowest.y - b.place.origin.y;
        return {height - a.rounding, upwards, {lowest.x, b.place.origin.y, lowest.z}, height <= 0};
    }
    const auto corner_against = [&](Vec3 direction) {
        const Vec3 on_second = b.support(direction);
        return Corner{a.support(-direction) - on_second, on_second};
    };
    constexpr double touching = 1e-10;
    // Whether a plane across `direction` parts them for as far as is of concern.
    const auto clear_by = [&](Vec3 direction, const Corner& corner) -> std::optional<Gap> {
        const Vec3 normal = unit(direction);
        const double cores = dot(normal, corner.difference);
        const double distance = cores - a.rounding - b.rounding;
        return cores > 0 && distance + std::min(dot(normal, concern.way), 0.0) > concern.gap
                   ? std::optional(Gap{distance, normal, corner.on_second})
                   : std::nullopt;
    };
    Vec3 guess = a.place.origin - b.place.origin;
    if (b.core == Core::triangle) {
        const Vec3 face = cross(b.place.x_axis, b.place.y_axis);
        guess = face * sign(dot(face, guess));
    }
    const Corner first = corner_against(guess);
    if (const std::optional<Gap> clear = clear_by(guess, first)) {
        return *clear;
    }
    if (const std::optional<Gap> plain = b.core == Core::triangle
                                             ? gap_over(b.place, unit(guess), first.difference + first.on_second)
                                             : std::nullopt) {
        return {plain->distance - a.rounding, plain->normal, plain->point};
    }
    Simplex simplex{{first}, 1, first};
    for (int round = 0; round < 64 && simplex.squared() > touching * touching; ++round) {
        const Corner corner = corner_against(simplex.nearest.difference);
        if (dot(simplex.nearest.difference, corner.difference) >= simplex.squared() * (1 - 1e-9)) {
            break;
        }
        if (const std::optional<Gap> clear = clear_by(simplex.nearest.difference, corner)) {
            return *clear;
        }
        const Simplex next = grown(simplex, corner);
        // Rounding can put the origin inside four corners that lie in a plane, though a side of them is clear of it.
        if (!(next.squared() < simplex.squared()) ||
            (next.count == 4 && dot(simplex.nearest.difference, corner.difference) > 0)) {
            break;
        }
        simplex = next;
    }
    const double distance = std::sqrt(simplex.squared());
    const Vec3 normal = distance > touching ? simplex.nearest.difference / distance : upwards;
    return {distance - a.rounding - b.rounding, normal, simplex.nearest.on_second + normal * b.rounding,
            distance <= touching};
}

std::optional<Impact> impact_of(Convex a, Vec3 direction, double length, const Convex& b, Start start) {
    // A ray stops short, where there still is a normal. What is held goes on into the shape, which a graze never does.
    const double goal = start == Start::is_held ? -1e-5 : 1e-6;
    const Concern concern{goal, direction * length};
    Gap gap = start == Start::is_held ? way_out(a, b, concern) : gap_between(a, b, concern);
    if (start == Start::passes && (gap.is_deep || gap.distance < -goal)) {
        return std::nullopt;
    }
    const Vec3 from = a.place.origin;
    double come = 0;
    for (int round = 0;; ++round) {
        const double closing = -dot(gap.normal, direction);
        if (!(closing * (length - come) > std::max(gap.distance - goal, 0.0) + 1e-7)) {
            return std::nullopt;
        }
        if (gap.distance <= goal + 2e-7 || round == 32) {
            const double rest = std::min(gap.distance / closing, 1e-4);
            return Impact{std::clamp(come + rest, 0.0, length), gap.normal, gap.point};
        }
        come += (gap.distance - goal) / closing;
        a.place.origin = from + direction * come;
        const Gap next = gap_between(a, b, {goal, direction * (length - come)});
        gap = next.is_deep ? Gap{goal, gap.normal, next.point} : next;
    }
}

} // namespace pinwheel::physics
