// Between our doubles and Bullet's floats. Both count in metres.
#pragma once

#include "base/affine3.h"

#include <LinearMath/btTransform.h>

#include <algorithm>

namespace pinwheel::physics {

inline btVector3 to_bullet(Vec3 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

inline Vec3 from_bullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// The place must be rigid.
inline btTransform to_transform(const Affine3& place) {
    return btTransform(
        btMatrix3x3(to_bullet(place.x_axis), to_bullet(place.y_axis), to_bullet(place.z_axis)).transpose(),
        to_bullet(place.origin));
}

inline Affine3 from_transform(const btTransform& transform) {
    const btMatrix3x3& basis = transform.getBasis();
    return {from_bullet(basis.getColumn(0)), from_bullet(basis.getColumn(1)), from_bullet(basis.getColumn(2)),
            from_bullet(transform.getOrigin())};
}

/// No longer than `most`. Not a number counts as 0.
inline Vec3 bounded(Vec3 vector, double most) {
    const auto modest = [](double number) { return std::isnan(number) ? 0 : std::clamp(number, -1e100, 1e100); };
    const Vec3 sound{modest(vector.x), modest(vector.y), modest(vector.z)};
    return dot(sound, sound) > most * most ? unit(sound) * most : sound;
}

/// Turning there and back leaves noise in a place.
inline bool is_alike(const Affine3& a, const Affine3& b) {
    const auto apart = [](Vec3 first, Vec3 second) { return dot(first - second, first - second); };
    return apart(a.x_axis, b.x_axis) + apart(a.y_axis, b.y_axis) + apart(a.z_axis, b.z_axis) +
               apart(a.origin, b.origin) <
           1e-11;
}

/// The axis of the turn from one rigid place to another, times its radians.
Vec3 turn_between(const Affine3& from, const Affine3& to);

} // namespace pinwheel::physics
