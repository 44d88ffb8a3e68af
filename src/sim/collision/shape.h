// A collider's geometry in world space.
#pragma once

#include "base/vector.h"

#include <cmath>
#include <cstdint>

namespace pinwheel {

/// Shapes that reach into each other by no more than this only touch. It is far above the rounding that a blocked
/// move leaves anywhere within 1e8 of the origin, and far below anything a player can see.
inline constexpr double contact_slack = 1e-6;

enum class ShapeKind : std::uint8_t { box, circle };

struct Shape {
    Vec2 center;
    /// From a box's centre to the middles of two adjacent sides. Zero in a circle.
    Vec2 half_x;
    Vec2 half_y;
    /// Zero in a box.
    double radius = 0;
    ShapeKind kind = ShapeKind::box;

    bool operator==(const Shape&) const = default;
};

/// A box of `size` around the origin of `space`, which may rotate, scale, mirror and shear it.
Shape box_shape(const Affine& space, Vec2 size);

/// A circle stays a circle: it takes the larger of the scales of the two axes.
Shape circle_shape(const Affine& space, double radius);

inline Shape moved(Shape shape, Vec2 offset) {
    shape.center = shape.center + offset;
    return shape;
}

/// Half the size of the bounds.
inline Vec2 extent(const Shape& shape) {
    return {std::abs(shape.half_x.x) + std::abs(shape.half_y.x) + shape.radius,
            std::abs(shape.half_x.y) + std::abs(shape.half_y.y) + shape.radius};
}

inline Rect bounds(const Shape& shape) {
    return {shape.center - extent(shape), shape.center + extent(shape)};
}

/// Whether the shape is the same as its bounds.
inline bool is_upright_box(const Shape& shape) {
    return shape.kind == ShapeKind::box &&
           ((shape.half_x.y == 0 && shape.half_y.x == 0) || (shape.half_x.x == 0 && shape.half_y.y == 0));
}

/// Touching does not count: see `contact_slack`.
bool overlaps(const Shape& a, const Shape& b);

/// The edge counts.
bool contains(const Shape& shape, Vec2 point);

} // namespace pinwheel
