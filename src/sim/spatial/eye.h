// A camera in 3D: what it sees, and where on the screen.
#pragma once

#include "base/affine3.h"
#include "sim/world.h"

namespace pinwheel {

struct Eye {
    /// It sees nothing nearer or farther, in metres.
    static constexpr double nearest = 0.1;
    static constexpr double farthest = 2000;

    /// Rigid. It looks along its -z, with its +y up.
    Affine3 place{};
    /// In degrees, from the bottom of the view to the top.
    double fov = 45;
    /// Of the view, in its pixels.
    Vec2 size{960, 540};

    static Eye looking(Vec3 from, Vec3 at);

    Vec3 forward() const { return -place.z_axis; }
    /// How many pixels a metre takes at a metre's distance.
    double focal_length() const;
    /// Pixels count from the view's top left.
    Ray3 ray_through(Vec2 pixel) const;
    /// Nothing for a point that is not in front of it.
    std::optional<Vec2> pixel_of(Vec3 point) const;
};

/// For a camera that stands at `place`, with its shaking. With none, it looks down at the origin along -z.
Eye eye_at(const World& world, Entity camera, const Affine3& place);

/// Of the lowest scene's active camera.
Eye eye_of(const World& world);

/// Over a 3D scene, the pointer's place is in the view's pixels, from its middle.
inline Ray3 pointer_ray(const World& world, Vec2 pointer) {
    const Eye eye = eye_of(world);
    return eye.ray_through(pointer + eye.size / 2);
}

} // namespace pinwheel
