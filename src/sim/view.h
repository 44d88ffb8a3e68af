// What the player sees of a world, and what the pointer is on.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// What a scene with no camera is seen through, around the origin.
constexpr Camera default_camera = {640, 360, 1};

/// The first active camera in hierarchy order, or none.
Entity active_camera(const World& world);

/// The part of the world that `camera` shows from `center`. A camera stays upright, however its parents turn.
Rect camera_frame(const Camera& camera, Vec2 center);

/// The box that a sprite or text covers in its own space; nothing for other types. A text's is an estimate from its
/// length, since no rule of a game may depend on the fonts of a machine.
std::optional<Rect> visible_box(const World& world, Entity object);

/// Whether `point` is on the object: on one of the active colliders at or below it, or, if it has none, on one of the
/// active sprites and texts.
bool is_hit(const World& world, Entity object, Vec2 point);

} // namespace pinwheel
