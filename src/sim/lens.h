// Cameras: what they show, how they follow and shake, and what is placed by them.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// What a scene with no camera is seen through, around the origin.
constexpr Camera default_camera = {640, 360, 1};

/// The first camera of the scene that is switched on, in hierarchy order, or none.
Entity active_camera(const World& world, Level level = 0);

/// The part of the world that `camera` shows from `center`, if it is not turned.
Rect camera_frame(const Camera& camera, Vec2 center);

/// How far a camera that shakes is thrown off in this tick.
Vec2 shaking(const World& world, const Camera& camera);

/// Where a camera looks in the end, with its limits and its shaking. It turns by its own rotation, and not its
/// parents'. Over a 3D scene, it is what the flat things are seen through: the view's pixels, around the origin.
struct Lens {
    Vec2 center{};
    double rotation = 0;
    double zoom = 1;
    /// Of the view, in its pixels.
    Vec2 size{default_camera.width, default_camera.height};

    /// For a place in the view's pixels, from its top left.
    Affine to_world() const;
    Rect upright_frame() const { return Rect::around(center, size / zoom); }
};

/// For a camera that stands at `center`. With none, it is the default one.
Lens lens_at(const World& world, Entity camera, Vec2 center, double rotation);
/// A pushed scene with no camera has a view as large as the lowest one's, around its own origin.
Lens lens_of(const World& world, Level level = 0);

/// Where a place in the view of `lens` lies in that of `lowest`, into whose middle it is fitted.
Affine fitted_view(const Lens& lens, const Lens& lowest);
/// The point of that scene's world which is seen in the same place as `point` of the lowest one's.
Vec2 in_scene(const World& world, Level level, Vec2 point);

/// Whether it is a layer, or a text with an anchor.
bool floats(const World& world, Entity object);
/// For such an object: what its position counts in, where that would otherwise be `space`.
Affine floating_space(const World& world, Entity object, const Affine& space, const Lens& lens);

/// After logic: moves the cameras that follow an object, and lets shaking die down. With `at_once` it only moves those
/// of the acting scene, and with no lag.
void move_cameras(World& world, bool at_once = false);

} // namespace pinwheel
