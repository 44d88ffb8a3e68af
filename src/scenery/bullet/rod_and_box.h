#pragma once

#include <BulletCollision/CollisionDispatch/btCollisionCreateFunc.h>

namespace pinwheel::physics {

/// Finds the contacts of a ball or a capsule with a box, in either order, several times faster than Bullet's general
/// method does.
struct RodAndBox : btCollisionAlgorithmCreateFunc {
    btCollisionAlgorithm* CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                   const btCollisionObjectWrapper* first,
                                                   const btCollisionObjectWrapper* second) override;
};

} // namespace pinwheel::physics
