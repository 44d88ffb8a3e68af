// What a running world stores for rigid bodies and their joints.
#pragma once

#include "base/vector.h"
#include "model/schema/types.h"

namespace pinwheel {

enum class BodyMotion : std::uint8_t { dynamic, kinematic, static_ };

struct RigidBody {
    BodyMotion motion;
    double mass;
    double gravity_scale;
    double damping;
    double spin;
    double spin_damping;
    bool fixed_rotation;
    bool fast;
    bool upright;
    bool lock_z;
    double spin_x;
    double spin_y;
    double buoyancy;
    // Until the next tick: the angular impulse that it was given about its owner's origin, and the sum of the impulses
    // that had a part in that. Only the simulation knows where the centre of mass is.
    double twist;
    Vec2 off_center;
    Vec3 twist_3d;
    Vec3 off_center_3d;
};

enum class JointKind : std::uint8_t { hinge, distance, slider, weld, ball };

struct Joint {
    JointKind joint;
    Symbol other;
    double other_x;
    double other_y;
    double other_z;
    double length;
    bool rope;
    bool collides;
    bool limited;
    double lower_limit;
    double upper_limit;
    bool motor;
    double motor_speed;
    double motor_force;
    double spring;
    double spring_damping;

    bool operator==(const Joint&) const = default;
};

} // namespace pinwheel
