// What the player sees of a world, and what the pointer is on.
#pragma once

#include "sim/lens.h"
#include "sim/spatial/physics_3d.h"

namespace pinwheel {

/// The box that a sprite, shape or text covers in its own space; nothing for other types. A text's is an estimate from
/// its length, since no rule of a game may depend on the fonts of a machine.
std::optional<Rect> visible_box(const World& world, Entity object);

/// The nearest mesh, terrain or ground of a 3D scene under the pointer.
Hit3 hit_by_pointer(const World& world, Vec2 pointer);

/// Whether `point` is on the object: on one of the active colliders at or below it, or, if it has none, on one of the
/// active sprites, shapes and texts. The point is in the world of the lowest scene.
bool is_hit(const World& world, Entity object, Vec2 point);

} // namespace pinwheel
