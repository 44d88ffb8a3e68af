#include "scenery/physics.h"

namespace pinwheel {

std::unique_ptr<Physics3d> make_physics_3d() {
    return nullptr;
}

} // namespace pinwheel
