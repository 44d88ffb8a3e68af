// Two shapes reduced to a point and one shape. The obstacle is the set of offsets between their centres at which they
// overlap (their Minkowski sum), so that an overlap test is a point test and a sweep is a ray cast.
//
// Both kinds of obstacle are convex, and answer the same three questions:
//   depth(point)                     how far inside the point is; zero or less if it is outside
//   deepens(point, direction)        whether a point inside gets deeper by starting to move that way
//   entry(point, direction, inset)   how far a point goes until it is `inset` deep, or `never`
#pragma once

#include "base/vector.h"
#include "sim/collision/shape.h"

#include <array>
#include <limits>

namespace pinwheel {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// What two boxes make: the space common to four slabs, one for each pair of opposite sides.
class SharpObstacle {
public:
    SharpObstacle(const Shape& a, const Shape& b);

    double depth(Vec2 point) const;
    bool deepens(Vec2 point, Vec2 direction) const;
    double entry(Vec2 point, Vec2 direction, double inset) const;

private:
    struct Slab {
        Vec2 normal;
        double half_width = 0;
    };

    std::array<Slab, 4> slabs_;
};

/// What a circle makes with anything: all points within a radius of a core, which is a box or a single point.
class RoundObstacle {
public:
    RoundObstacle(const Shape& a, const Shape& b);

    double depth(Vec2 point) const;
    bool deepens(Vec2 point, Vec2 direction) const;
    double entry(Vec2 point, Vec2 direction, double inset) const;

private:
    /// To the point from the nearest point on the core's outline.
    Vec2 from_outline(Vec2 point) const;

    SharpObstacle core_;
    std::array<Vec2, 4> corners_;
    double radius_;
};

/// Calls `visit` with the obstacle that `a` and `b` make. A circle too small to be round counts as a point.
template <typename Visit>
auto visit_obstacle(const Shape& a, const Shape& b, Visit visit) {
    return a.radius + b.radius > contact_slack ? visit(RoundObstacle(a, b)) : visit(SharpObstacle(a, b));
}

} // namespace pinwheel
