// Boxes, rays, turns and placements in 3D. The axes are right-handed, and y points up.
#pragma once

#include "base/vector.h"

#include <concepts>
#include <optional>

namespace pinwheel {

// Templates, so that a call with braces, such as `length({3, 4})`, still means 2D.

template <std::same_as<Vec3> Vector>
constexpr double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <std::same_as<Vec3> Vector>
constexpr Vec3 cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <std::same_as<Vec3> Vector>
double length(Vector vector) {
    return std::sqrt(dot(vector, vector));
}

/// Nothing stays nothing.
inline Vec3 unit(Vec3 vector) {
    const double size = length(vector);
    return size > 0 ? vector / size : Vec3();
}

inline bool is_finite(Vec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

/// A half-line. Its direction has the length 1.
struct Ray3 {
    Vec3 origin;
    Vec3 direction;

    constexpr Vec3 at(double distance) const { return origin + direction * distance; }
    /// Where it goes through a plane; nothing if that lies behind it, or along it.
    std::optional<Vec3> through_plane(Vec3 point, Vec3 normal) const;
};

struct Box3 {
    Vec3 min;
    Vec3 max;

    bool operator==(const Box3&) const = default;
    static constexpr Box3 around(Vec3 center, Vec3 size) { return {center - size / 2, center + size / 2}; }
    constexpr Vec3 size() const { return max - min; }
    constexpr Vec3 center() const { return (min + max) / 2; }
    /// Bits 0, 1 and 2 of `index` pick the higher x, y and z.
    constexpr Vec3 corner(unsigned index) const {
        return {(index & 1U) != 0 ? max.x : min.x, (index & 2U) != 0 ? max.y : min.y,
                (index & 4U) != 0 ? max.z : min.z};
    }
    Box3 joined(const Box3& other) const;
};

/// Where a local space lies in an outer one: what its unit axes and its origin become.
struct Affine3 {
    Vec3 x_axis{1, 0, 0};
    Vec3 y_axis{0, 1, 0};
    Vec3 z_axis{0, 0, 1};
    Vec3 origin{};

    bool operator==(const Affine3&) const = default;
    constexpr Vec3 direction(Vec3 local) const { return x_axis * local.x + y_axis * local.y + z_axis * local.z; }
    constexpr Vec3 point(Vec3 local) const { return direction(local) + origin; }
    /// `inner` placed in this space.
    constexpr Affine3 operator*(const Affine3& inner) const {
        return {direction(inner.x_axis), direction(inner.y_axis), direction(inner.z_axis), point(inner.origin)};
    }
    /// A space scaled to nothing has no inverse; it gets one that sends every point to the origin.
    Affine3 inverse() const;
    /// The upright box around a local one.
    Box3 bounds(const Box3& local) const;

    /// Scale first, then turn, then move. `rotation` is degrees about z, then x, then y, each anticlockwise as seen
    /// from the end of its axis.
    static Affine3 of(Vec3 position, Vec3 rotation, Vec3 scale = {1, 1, 1});
    static Affine3 turn_about(Vec3 unit_axis, double degrees);

    // What `of` was given, but for shear. A space that is mirrored has a negative scale in x.
    Vec3 scale() const;
    Vec3 rotation() const;
    /// With axes of length 1, at right angles.
    Affine3 rigid() const;
};

} // namespace pinwheel
