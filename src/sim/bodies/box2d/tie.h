// One joint, and the Box2D joint that stands for it.
#pragma once

#include "sim/bodies/box2d/mover.h"

namespace pinwheel::box2d {

/// It takes the two bodies as they stand when it is made, and its limits and its spring count from there. A copy is
/// part of a checkpoint.
class Tie {
public:
    /// With no `other`, `fixed` stands for the world.
    Tie(const World& world, Entity joint, const Mover& own, const Mover* other, b2Body& fixed);

    Entity object() const { return object_; }
    Entity owner() const { return owner_; }
    /// None for the world.
    Entity other() const { return other_; }

    /// Whether the joint is there, and has changed only in what `take_from` can follow.
    bool still_fits(const World& world) const;
    /// Before a step.
    void take_from(const World& world);
    /// Destroys Box2D's joint, if there still is one.
    void let_go();

private:
    void tune();
    void spring_back() const;

    Entity object_;
    Entity owner_;
    Entity other_;
    b2Joint* joint_ = nullptr;
    Joint values_;
    /// The joint's own, within its owner.
    Affine place_;
    /// Of a distance joint, in pixels.
    double placed_length_ = 0;
};

/// Whether both of its anchors are within reach, and near enough to the bodies that they move for floats to cope.
bool can_be_tied(const World& world, Entity joint, const Mover& own, const Mover* other);

} // namespace pinwheel::box2d
