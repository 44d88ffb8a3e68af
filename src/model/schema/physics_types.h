// What a running world stores for rigid bodies and their joints.
#pragma once

#include "model/schema/types.h"

namespace pinwheel {

enum class BodyMotion : std::uint8_t { dynamic, kinematic, static_ };

struct RigidBody {
    BodyMotion motion;
};

enum class JointKind : std::uint8_t { hinge, distance, slider, weld };

struct Joint {
    JointKind joint;
};

} // namespace pinwheel
