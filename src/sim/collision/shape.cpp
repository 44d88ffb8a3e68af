#include "sim/collision/shape.h"

#include "sim/collision/obstacle.h"

#include <algorithm>

namespace pinwheel {
namespace {

double depth_in(const Shape& a, const Shape& b, Vec2 offset) {
    double deepest = -never;
    each_obstacle(a, b, [&](const auto& obstacle) { deepest = std::max(deepest, obstacle.depth(offset)); });
    return deepest;
}

} // namespace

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

Shape polygon_shape(const Affine& space, const CutPolygon& polygon) {
    Shape shape = box_shape(space * Affine{.origin = polygon.box.center()}, polygon.box.size());
    if (!polygon.fills_box) {
        shape.kind = ShapeKind::polygon;
        shape.polygon = &polygon;
    }
    return shape;
}

bool overlaps(const Shape& a, const Shape& b) {
    const Vec2 offset = a.center - b.center;
    const Vec2 reach = extent(a) + extent(b);
    const bool bounds_overlap =
        reach.x - std::abs(offset.x) > contact_slack && reach.y - std::abs(offset.y) > contact_slack;
    if (!bounds_overlap || (is_upright_box(a) && is_upright_box(b))) {
        return bounds_overlap;
    }
    return depth_in(a, b, offset) > contact_slack;
}

bool contains(const Shape& shape, Vec2 point) {
    return bounds(shape).contains(point) && (is_upright_box(shape) || depth_in({}, shape, point - shape.center) >= 0);
}

Vec2 normal_at(const Shape& shape, Vec2 point) {
    Vec2 normal;
    double deepest = -never;
    each_obstacle({}, shape, [&](const auto& obstacle) {
        if (const double depth = obstacle.depth(point - shape.center); depth > deepest) {
            deepest = depth;
            normal = obstacle.normal(point - shape.center);
        }
    });
    return normal;
}

} // namespace pinwheel
