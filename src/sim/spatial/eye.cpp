#include "sim/spatial/eye.h"

#include "base/trig.h"
#include "sim/lens.h"
#include "sim/spatial/places.h"

namespace pinwheel {

Eye Eye::looking(Vec3 from, Vec3 at) {
    const Vec3 back = unit(from - at);
    const Vec3 up = back.xz() == Vec2() ? Vec3{0, 0, -back.y} : Vec3{0, 1, 0};
    return {Affine3{{}, up, back, from}.rigid()};
}

double Eye::focal_length() const {
    const Vec2 edge = trig::direction(fov / 2);
    return size.y / 2 * edge.x / edge.y;
}

Ray3 Eye::ray_through(Vec2 pixel) const {
    return {place.origin, unit(place.direction({pixel.x - size.x / 2, size.y / 2 - pixel.y, -focal_length()}))};
}

std::optional<Vec2> Eye::pixel_of(Vec3 point) const {
    const Vec3 away = point - place.origin;
    const double depth = dot(away, forward());
    if (depth < nearest / 2) {
        return std::nullopt;
    }
    return size / 2 + Vec2{dot(away, place.x_axis), -dot(away, place.y_axis)} * (focal_length() / depth);
}

Eye eye_at(const World& world, Entity camera, const Affine3& place) {
    if (!camera) {
        Eye eye = Eye::looking({0, 8, 12}, {});
        eye.size = {default_camera.width, default_camera.height};
        return eye;
    }
    const auto& own = world.get<Camera>(camera);
    Eye eye{is_finite(place.origin + place.y_axis + place.z_axis) ? place.rigid() : Affine3(),
            own.fov,
            {own.width, own.height}};
    if (own.zoom != 1) {
        eye.fov = trig::atan2(own.height / 2, eye.focal_length() * own.zoom) * 360 / trig::pi;
    }
    if (own.shake_left > 0) {
        const Vec2 degrees = shaking(world, own) * (own.fov / own.height);
        eye.place = eye.place * Affine3::of({}, {degrees.y, degrees.x, 0});
    }
    return eye;
}

Eye eye_of(const World& world) {
    const Entity camera = active_camera(world);
    return eye_at(world, camera, world_place(world, camera));
}

} // namespace pinwheel
