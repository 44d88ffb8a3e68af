#pragma once

#include "base/affine3.h"

namespace pinwheel {

/// A turn as a quaternion, which has the length 1 except in the middle of a sum.
struct Versor {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    constexpr Versor operator+(Versor other) const { return {x + other.x, y + other.y, z + other.z, w + other.w}; }
    constexpr Versor operator*(double factor) const { return {x * factor, y * factor, z * factor, w * factor}; }
    constexpr double dot(Versor other) const { return x * other.x + y * other.y + z * other.z + w * other.w; }

    /// With the length 1. Nothing becomes no turn.
    Versor normalized() const;
    /// Scale first, then turn, then move.
    Affine3 place(Vec3 position, Vec3 scale) const;

    /// `degrees` are as `Affine3::of` takes them.
    static Versor of(Vec3 degrees);
};

/// At an even pace, and the short way round.
Versor turned_towards(Versor from, Versor to, double share);

} // namespace pinwheel
