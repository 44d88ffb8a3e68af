// A collider's geometry in world space.
#pragma once

#include "base/vector.h"
#include "sim/collision/convex.h"

#include <cmath>
#include <cstdint>

namespace pinwheel {

/// Shapes that reach into each other by no more than this only touch. It is far above the rounding that a blocked
/// move leaves anywhere within 1e8 of the origin, and far below anything a player can see.
inline constexpr double contact_slack = 1e-6;

enum class ShapeKind : std::uint8_t { box, circle, polygon };

struct Shape {
    Vec2 center;
    /// From a box's centre to the middles of two adjacent sides. Zero in a circle. A polygon has its box's.
    Vec2 half_x;
    Vec2 half_y;
    /// Zero in a box.
    double radius = 0;
    ShapeKind kind = ShapeKind::box;
    const CutPolygon* polygon = nullptr;

    bool operator==(const Shape&) const = default;
};

/// A box of `size` around the origin of `space`, which may rotate, scale, mirror and shear it.
Shape box_shape(const Affine& space, Vec2 size);

/// A circle stays a circle: it takes the larger of the scales of the two axes.
Shape circle_shape(const Affine& space, double radius);

/// `polygon` must outlive it.
Shape polygon_shape(const Affine& space, const CutPolygon& polygon);

/// Visits each convex piece, with corners that count from the shape's centre and may run either way. A box is one, and
/// a circle is the one point at its centre.
template <typename Visit>
void each_piece(const Shape& shape, Visit visit) {
    const Vec2 x = shape.half_x;
    const Vec2 y = shape.half_y;
    if (shape.kind != ShapeKind::polygon) {
        visit(Convex{{x + y, x - y, -x - y, y - x}, shape.kind == ShapeKind::box ? 4U : 1U});
        return;
    }
    for (Convex piece : shape.polygon->pieces) {
        for (Vec2& corner : piece.room) {
            corner = x * corner.x + y * corner.y;
        }
        visit(piece);
    }
}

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

/// Which way the shape's outline faces at a point that lies on it.
Vec2 normal_at(const Shape& shape, Vec2 point);

} // namespace pinwheel
