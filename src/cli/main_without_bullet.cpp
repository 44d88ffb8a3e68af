// Linked into a player for games that have no 3D scene, in place of src/scenery/bullet.
#include "scenery/physics.h"

namespace pinwheel {

std::unique_ptr<Physics3d> make_physics_3d() {
    return nullptr;
}

} // namespace pinwheel
