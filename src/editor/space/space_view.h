#pragma once

#include "base/affine3.h"

#include <optional>

namespace pinwheel {

struct Eye;

/// From where the Scene tab looks at a 3D scene. Pixels are the window's.
struct SpaceView {
    /// The tab's place in the window, in whole pixels.
    Rect area{{0, 0}, {1, 1}};
    /// Pixels to a unit of the interface.
    double scale = 1;
    /// What it circles around, `distance` in front of it.
    Vec3 pivot{};
    double distance = 16;
    /// In degrees, as an object's `rotation_y` and `rotation_x`.
    double heading = 25;
    double pitch = -30;

    bool operator==(const SpaceView&) const = default;

    Eye eye() const;
    Affine3 place() const;
    Ray3 ray_through(Vec2 pixel) const;
    std::optional<Vec2> to_pixel(Vec3 point) const;
    /// How long something at `point` is that looks one unit of the interface long.
    double metres_a_unit(Vec3 point) const;

    void orbit(Vec2 pixels);
    /// Turns on the spot.
    void look(Vec2 pixels);
    void pan(Vec2 pixels);
    /// Comes nearer to the pivot, and pushes that on once it is close.
    void dolly(double notches);
    /// To the right, up in the world, and forwards.
    void fly(Vec3 metres);
    void fit(const Box3& bounds);
};

} // namespace pinwheel
