#include "sim/collision/shape.h"

#include "sim/collision/obstacle.h"

#include <algorithm>

namespace pinwheel {

Shape box_shape(const Affine& space, Vec2 size) {
    return {.center = space.origin, .half_x = space.x_axis * (size.x / 2), .half_y = space.y_axis * (size.y / 2)};
}

Shape circle_shape(const Affine& space, double radius) {
    const double scale = std::sqrt(std::max(dot(space.x_axis, space.x_axis), dot(space.y_axis, space.y_axis)));
    return {.center = space.origin,
            .half_x = {},
            .half_y = {},
            .radius = std::abs(radius) * scale,
            .kind = ShapeKind::circle};
}

bool overlaps(const Shape& a, const Shape& b) {
    const Vec2 offset = a.center - b.center;
    const Vec2 reach = extent(a) + extent(b);
    const bool bounds_overlap =
        reach.x - std::abs(offset.x) > contact_slack && reach.y - std::abs(offset.y) > contact_slack;
    if (!bounds_overlap || (is_upright_box(a) && is_upright_box(b))) {
        return bounds_overlap;
    }
    return visit_obstacle(a, b, [&](const auto& obstacle) { return obstacle.depth(offset) > contact_slack; });
}

bool contains(const Shape& shape, Vec2 point) {
    const auto inside = [&](const auto& obstacle) { return obstacle.depth(point - shape.center) >= 0; };
    return bounds(shape).contains(point) && (is_upright_box(shape) || visit_obstacle(Shape{}, shape, inside));
}

} // namespace pinwheel
