// Points, rectangles and 2D placements, in doubles. In 2D, y points down.
#pragma once

#include <cmath>

namespace pinwheel {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Vec3 operator/(double divisor) const { return {x / divisor, y / divisor, z / divisor}; }
    constexpr Vec2 xy() const { return {x, y}; }
    /// In 3D, as a map shows it.
    constexpr Vec2 xz() const { return {x, z}; }
};

struct Rect {
    Vec2 min;
    Vec2 max;

    bool operator==(const Rect&) const = default;
    static constexpr Rect around(Vec2 center, Vec2 size) { return {center - size / 2, center + size / 2}; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 center() const { return (min + max) / 2; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    /// Touching edges do not count.
    constexpr bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

/// Where a local space lies in an outer one: what its unit axes and its origin become.
struct Affine {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin{};

    bool operator==(const Affine&) const = default;
    constexpr Vec2 direction(Vec2 local) const { return x_axis * local.x + y_axis * local.y; }
    constexpr Vec2 point(Vec2 local) const { return direction(local) + origin; }

    /// `inner` placed in this space.
    constexpr Affine operator*(const Affine& inner) const {
        return {direction(inner.x_axis), direction(inner.y_axis), point(inner.origin)};
    }

    /// A space scaled to nothing has no inverse; it gets one that sends every point to the origin.
    constexpr Affine inverse() const {
        const double area = cross(x_axis, y_axis);
        if (area == 0) {
            return {{}, {}, {}};
        }
        Affine back{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area, {}};
        back.origin = -back.direction(origin);
        return back;
    }
};

} // namespace pinwheel
