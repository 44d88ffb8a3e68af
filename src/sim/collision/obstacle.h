// Two shapes reduced to a point and one shape. The obstacle is the set of offsets between their centres at which they
// overlap (their Minkowski sum), so that an overlap test is a point test and a sweep is a ray cast.
//
// Both kinds of obstacle are convex, and answer the same questions:
//   depth(point)                     how far inside the point is; zero or less if it is outside
//   deepens(point, direction)        whether a point inside gets deeper by starting to move that way
//   entry(point, direction, inset)   how far a point goes until it is `inset` deep, or `never`
//   normal(point)                    which way the nearest part of the outline faces
#pragma once

#include "base/vector.h"
#include "sim/collision/shape.h"

#include <array>
#include <limits>

namespace pinwheel {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// What two boxes or polygons make: the space common to some slabs, one for each direction that a side has.
class SharpObstacle {
public:
    SharpObstacle(const Shape& a, const Shape& b);
    SharpObstacle(const Convex& a, const Convex& b);

    double depth(Vec2 point) const;
    bool deepens(Vec2 point, Vec2 direction) const;
    double entry(Vec2 point, Vec2 direction, double inset) const;
    Vec2 normal(Vec2 point) const;

private:
    struct Slab {
        Vec2 normal;
        double half_width = 0;
        double middle = 0;

        double offset_of(Vec2 point) const { return dot(point, normal) - middle; }
    };

    std::span<const Slab> slabs() const { return {slabs_.data(), count_}; }

    std::array<Slab, 2 * Convex::max_corners> slabs_;
    std::size_t count_ = 0;
};

/// What a circle makes with anything: all points within a radius of a core, which is the other shape or a single point.
class RoundObstacle {
public:
    RoundObstacle(const Shape& a, const Shape& b);
    /// One of the two is a single point.
    RoundObstacle(const Convex& a, const Convex& b, double radius);

    double depth(Vec2 point) const;
    bool deepens(Vec2 point, Vec2 direction) const;
    double entry(Vec2 point, Vec2 direction, double inset) const;
    Vec2 normal(Vec2 point) const;

private:
    /// To the point from the nearest point on the core's outline.
    Vec2 from_outline(Vec2 point) const;

    SharpObstacle core_;
    Convex outline_;
    double radius_;
};

/// Calls `visit` with the obstacle that `a` and `b` make, or one for each pair of their pieces. A circle too small to
/// be round counts as a point.
template <typename Visit>
void each_obstacle(const Shape& a, const Shape& b, Visit visit) {
    const double radius = a.radius + b.radius;
    if (a.kind != ShapeKind::polygon && b.kind != ShapeKind::polygon) {
        radius > contact_slack ? visit(RoundObstacle(a, b)) : visit(SharpObstacle(a, b));
        return;
    }
    each_piece(a, [&](const Convex& first) {
        each_piece(b, [&](const Convex& second) {
            radius > contact_slack ? visit(RoundObstacle(first, second, radius)) : visit(SharpObstacle(first, second));
        });
    });
}

} // namespace pinwheel
