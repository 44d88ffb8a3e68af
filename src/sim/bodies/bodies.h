// Rigid bodies and joints as logic and the editor see them. Nothing here needs the library that moves them.
#pragma once

#include "model/schema/physics_types.h"
#include "sim/world.h"

namespace pinwheel {

/// The rigid body that `object` is, or else its first child that is one, preferring those that are switched on; or
/// none.
Entity rigid_body_of(const World& world, Entity object);

/// Whether a rigid body that is switched on moves the object.
bool has_active_body(const World& world, Entity object);
/// The nearest such object at or above `part`, or none.
Entity carrier_of(const World& world, Entity part);

/// Changes the velocity of a dynamic body's owner at once, by `impulse` over its mass. One that is given at a point
/// turns it too, from the next tick on. Both are in the world's space. A body that is switched off is not pushed.
void apply_impulse(World& world, Entity body, Vec2 impulse, std::optional<Vec2> at = {});
void apply_angular_impulse(World& world, Entity body, double impulse);
void apply_impulse_3d(World& world, Entity body, Vec3 impulse, std::optional<Vec3> at = {});
void apply_angular_impulse_3d(World& world, Entity body, Vec3 impulse);

/// The object that a joint would mean by this name, or none. It is looked for below the joint's owner, then below the
/// owner's parent and so on, so that each copy of a container finds its own.
Entity object_near(const World& world, Entity joint, Symbol name);

inline Entity other_body_of(const World& world, Entity joint) {
    return object_near(world, joint, world.get<Joint>(joint).other);
}

/// What `other_x` and `other_y` count in.
Affine far_end_space(const World& world, Entity joint, Entity other);

} // namespace pinwheel
