// The seam behind which models are read for a game: their clips, and their faults. A player for flat games is linked
// without what lies there.
#pragma once

#include "sim/animation.h"

namespace pinwheel {

/// Holds no state of the game, so a world can be restored under it.
class SkeletonSystem {
public:
    SkeletonSystem() = default;
    SkeletonSystem(const SkeletonSystem&) = delete;
    SkeletonSystem& operator=(const SkeletonSystem&) = delete;
    virtual ~SkeletonSystem() = default;

    /// Moves the pose of every active skeleton on by a tick.
    virtual void advance(World& world) = 0;
    /// The clips that the last `advance` brought to their end, each with its mesh.
    virtual std::span<const FinishedAnimation> finished() const = 0;
};

/// Null in a player that has no 3D.
std::unique_ptr<SkeletonSystem> make_skeleton_system();

/// What is wrong with a model, and what of it is left out. `decodes` also tries its pictures whole.
Problems check_model(const Project& project, const Asset& model, bool decodes);

/// In a scene or container: the clips that skeletons name and their models lack, and meshes that name a mere buffer.
Problems check_model_uses(const Project& project, const Asset& holder);

} // namespace pinwheel
