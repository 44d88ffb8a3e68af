#include "sim/collision/sweep.h"

#include "sim/collision/obstacle.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A path that gets no deeper than this is free. It is less than `contact_slack`, so that grazing is no overlap.
constexpr double graze = contact_slack / 2;

template <typename Obstacle>
double distance_to_contact(const Obstacle& obstacle, Vec2 offset, Vec2 direction) {
    if (obstacle.depth(offset) > graze) {
        // In a convex obstacle, a straight path that does not deepen at once never does.
        return obstacle.deepens(offset, direction) ? 0 : never;
    }
    // This looks past the end of the move, or many tiny moves could creep in, each passing for a graze.
    if (obstacle.entry(offset, direction, graze) == never) {
        return never;
    }
    return obstacle.entry(offset, direction, 0);
}

Vec2 transposed(Vec2 v) {
    return {v.y, v.x};
}

/// Two upright boxes that do not overlap, with `sign` the direction along x. The gap is measured to where the
/// mover's centre will stop, so that from a fractional start it still lands on a whole number.
double distance_along_x(Vec2 mover, Vec2 solid, Vec2 reach, double sign) {
    const bool in_line = reach.y - std::abs(mover.y - solid.y) > graze;
    const bool ahead = (solid.x - mover.x) * sign > 0;
    return in_line && ahead ? std::max(0.0, (solid.x * sign - reach.x) - mover.x * sign) : never;
}

double distance_to_contact(const Shape& mover, Vec2 direction, const Shape& solid) {
    const Vec2 offset = mover.center - solid.center;
    const Vec2 reach = extent(mover) + extent(solid);
    const bool apart = reach.x - std::abs(offset.x) <= graze || reach.y - std::abs(offset.y) <= graze;
    if (apart && is_upright_box(mover) && is_upright_box(solid)) {
        if (direction.y == 0) {
            return distance_along_x(mover.center, solid.center, reach, direction.x);
        }
        if (direction.x == 0) {
            return distance_along_x(transposed(mover.center), transposed(solid.center), transposed(reach), direction.y);
        }
    }
    double least = never;
    each_obstacle(mover, solid, [&](const auto& obstacle) {
        least = std::min(least, distance_to_contact(obstacle, offset, direction));
    });
    return least;
}

/// Whether the bounds come near each other on the way. False if either shape holds a NaN.
bool within_reach(const Shape& mover, Vec2 direction, double distance, const Shape& solid) {
    const Vec2 offset = solid.center - mover.center;
    const Vec2 reach = extent(mover) + extent(solid);
    const auto near = [&](double gap, double width, double speed) {
        return std::abs(gap) <= width + contact_slack + (gap * speed > 0 ? std::abs(speed) * distance : 0);
    };
    return near(offset.x, reach.x, direction.x) && near(offset.y, reach.y, direction.y);
}

} // namespace

double free_distance(const Shape& mover, Vec2 unit_direction, double distance, const Shape& solid) {
    if (!within_reach(mover, unit_direction, distance, solid)) {
        return distance;
    }
    return std::min(distance, distance_to_contact(mover, unit_direction, solid));
}

} // namespace pinwheel
