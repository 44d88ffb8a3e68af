#include "model/schema/physics_types.h"

#include "model/schema/type_table.h"

namespace pinwheel {

std::vector<Type> physics_types() {
    using enum Kind;
    constexpr double far = 1e5;
    constexpr double most_spin = 15 * 360;
    // clang-format off
    return {
        {.id = TypeId::body, .name = "body", .title = "Rigid body",
         .help = "Makes its parent fall, roll, push and be pushed, in the shape of its colliders or meshes.", .placeable = true,
         .shelf = Shelf::physics, .properties = with_common({
            stored(&RigidBody::motion, "motion", text, "dynamic", "Dynamic: forces and hits move it. Kinematic: only its velocity and logic do. Static: it stays.")
                .one_of({"dynamic", "kinematic", "static"}),
            stored(&RigidBody::mass, "mass", 1, 0.001, 1e6, "Spread evenly over its shape."),
            stored(&RigidBody::gravity_scale, "gravity_scale", 1, -100, 100, "Its share of the scene's gravity. Below 0 it rises."),
            stored(&RigidBody::damping, "damping", 0, 0, 100, "How much the air slows it. At 1, a second leaves about a third."),
            stored(&RigidBody::spin, "spin", 0, -most_spin, most_spin, "Degrees a second, clockwise. In 3D, about the world's z."),
            stored(&RigidBody::spin_x, "spin_x", 0, -most_spin, most_spin, "Degrees a second about the world's x.").only_3d(),
            stored(&RigidBody::spin_y, "spin_y", 0, -most_spin, most_spin, "Degrees a second about the world's y.").only_3d(),
            stored(&RigidBody::spin_damping, "spin_damping", 0.1, 0, 100, "How much the air slows its spin."),
            stored(&RigidBody::fixed_rotation, "fixed_rotation", boolean, false, "Nothing turns it."),
            stored(&RigidBody::upright, "upright", boolean, false, "It turns about y alone, and never tips over.").only_3d(),
            stored(&RigidBody::lock_z, "lock_z", boolean, false, "It keeps its z, and turns about z alone, as in a game seen from the side.").only_3d(),
            stored(&RigidBody::buoyancy, "buoyancy", 2, 0, 100, "How many times its weight water lifts when it is under. At 2 half of it sticks out, and below 1 it sinks.").only_3d(),
            stored(&RigidBody::fast, "fast", boolean, false, "Never passes through other dynamic bodies, at some cost."),
        })},
        {.id = TypeId::joint, .name = "joint", .title = "Joint", .help = "Ties its parent to another body, or to the world.",
         .placeable = true, .shelf = Shelf::physics, .properties = with_common({
            stored(&Joint::joint, "joint", text, "hinge", "How it ties them. In 2D, a ball is a hinge.").one_of({"hinge", "distance", "slider", "weld", "ball"}),
            stored(&Joint::other, "other", text, "", "The name of the object that it is tied to. With none, it is the world."),
            stored(&Joint::other_x, "other_x", 0, -far, far, "Where it ends: pixels or metres right of the other object, or else in its owner's parent."),
            stored(&Joint::other_y, "other_y", 0, -far, far, "The same along y."),
            stored(&Joint::other_z, "other_z", 0, -far, far, "The same along z.").only_3d(),
            stored(&Joint::length, "length", 0, 0, far, "In pixels or metres. With 0 it is as long as it was placed."),
            stored(&Joint::rope, "rope", boolean, false, "It pulls, but never pushes."),
            stored(&Joint::collides, "collides", boolean, false, "Whether the two bodies hit each other."),
            stored(&Joint::limited, "limited", boolean, false, "Stops it at the two limits."),
            stored(&Joint::lower_limit, "lower_limit", 0, -far, far, "From where it began: degrees for a hinge, else pixels or metres."),
            stored(&Joint::upper_limit, "upper_limit", 0, -far, far, "The same, the other way. For a ball joint, the degrees that it may tip."),
            stored(&Joint::motor, "motor", boolean, false, "Drives it."),
            stored(&Joint::motor_speed, "motor_speed", 90, -most_spin, most_spin, "Degrees, pixels or metres a second."),
            stored(&Joint::motor_force, "motor_force", 1e6, 0, 1e12, "The most torque or force that the motor has."),
            stored(&Joint::spring, "spring", 0, 0, 30, "Swings a second with which it springs back. With 0 it has no spring."),
            stored(&Joint::spring_damping, "spring_damping", 0.3, 0, 10, "At 0 it swings on, and at 1 it never overshoots."),
        })},
    };
    // clang-format on
}

} // namespace pinwheel
