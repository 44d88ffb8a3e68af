#include "editor/space/space_view.h"

#include "base/trig.h"
#include "sim/spatial/eye.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr double fov = 45;
constexpr double least_distance = 1;
constexpr double most_distance = Eye::farthest / 2;

} // namespace

Affine3 SpaceView::place() const {
    Affine3 place = Affine3::of({}, {pitch, heading, 0});
    place.origin = pivot + place.z_axis * distance;
    return place;
}

Eye SpaceView::eye() const {
    return {place(), fov, area.size()};
}

Ray3 SpaceView::ray_through(Vec2 pixel) const {
    return eye().ray_through(pixel - area.min);
}

std::optional<Vec2> SpaceView::to_pixel(Vec3 point) const {
    const std::optional<Vec2> pixel = eye().pixel_of(point);
    return pixel ? std::optional(*pixel + area.min) : std::nullopt;
}

double SpaceView::metres_a_unit(Vec3 point) const {
    const Eye own = eye();
    return std::max(dot(point - own.place.origin, own.forward()), Eye::nearest) / own.focal_length() * scale;
}

void SpaceView::orbit(Vec2 pixels) {
    constexpr double degrees_a_unit = 0.3;
    constexpr double steepest = 88;
    heading -= pixels.x / scale * degrees_a_unit;
    pitch = std::clamp(pitch - pixels.y / scale * degrees_a_unit, -steepest, steepest);
}

void SpaceView::look(Vec2 pixels) {
    const Vec3 before = place().origin;
    orbit(pixels * 0.6);
    pivot = pivot + before - place().origin;
}

void SpaceView::pan(Vec2 pixels) {
    pivot = pivot + place().direction({-pixels.x, pixels.y, 0}) * (metres_a_unit(pivot) / scale);
}

void SpaceView::dolly(double notches) {
    const double wanted = std::min(distance * trig::pow(0.85, notches), most_distance);
    distance = std::max(wanted, least_distance);
    fly({0, 0, (distance - wanted) * 4});
}

void SpaceView::fly(Vec3 metres) {
    pivot = pivot + place().direction({metres.x, 0, -metres.z}) + Vec3{0, metres.y, 0};
}

void SpaceView::fit(const Box3& bounds) {
    if (!is_finite(bounds.size())) {
        return;
    }
    constexpr double margin = 1.1;
    pivot = bounds.center();
    distance = 4 * least_distance;
    const Affine3 to_view = Affine3::of(pivot, {pitch, heading, 0}).inverse();
    for (unsigned index = 0; index < 8; ++index) {
        const Vec3 corner = to_view.point(bounds.corner(index));
        const double share = std::max(std::abs(corner.x) / area.size().x, std::abs(corner.y) / area.size().y);
        distance = std::clamp(corner.z + 2 * margin * share * eye().focal_length(), distance, most_distance);
    }
}

} // namespace pinwheel
