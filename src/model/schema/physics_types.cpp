#include "model/schema/physics_types.h"

#include "model/schema/type_table.h"

namespace pinwheel {

std::vector<Type> physics_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::body, .name = "body", .title = "Rigid body",
         .help = "Makes its parent fall, roll, push and be pushed, in the shape of its colliders.", .placeable = true,
         .shelf = Shelf::physics, .properties = with_common({
            stored(&RigidBody::motion, "motion", text, "dynamic", "What moves it.").one_of({"dynamic", "kinematic", "static"}),
        })},
        {.id = TypeId::joint, .name = "joint", .title = "Joint", .help = "Ties its parent to another body, or to the world.",
         .placeable = true, .shelf = Shelf::physics, .properties = with_common({
            stored(&Joint::joint, "joint", text, "hinge", "How it ties them.").one_of({"hinge", "distance", "slider", "weld"}),
        })},
    };
    // clang-format on
}

} // namespace pinwheel
