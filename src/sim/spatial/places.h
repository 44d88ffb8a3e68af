// Where objects are in a 3D scene. An object's front is its +z, as in glTF; a camera looks along its -z.
#pragma once

#include "base/affine3.h"
#include "sim/world.h"

namespace pinwheel {

/// Whether it stands in the 3D world. What is fixed to the screen does not, nor what is in a scene that was pushed.
bool is_in_3d(const World& world, Entity object);

inline Affine3 local_place(const Position& position, const Pose& pose, const Tilt& tilt) {
    return Affine3::of({position.x, position.y, position.z}, {tilt.rotation_x, tilt.rotation_y, pose.rotation},
                       {pose.scale_x, pose.scale_y, tilt.scale_z});
}

/// Worked out on each call. For none, the identity.
Affine3 world_place(const World& world, Entity object);

inline Affine3 parent_place(const World& world, Entity object) {
    return world_place(world, world.get<Links>(object).parent);
}

/// Both are in the world. They leave its scale as it is.
void set_world_position(World& world, Entity object, Vec3 position);
void set_world_turn(World& world, Entity object, const Affine3& turn);

} // namespace pinwheel
