// A joint as Bullet's solver sees it: a few rows, each of which asks for a speed.
#pragma once

#include "base/affine3.h"

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <array>

namespace pinwheel::physics {

struct Row {
    /// For each of the two bodies, what its velocity and its spin count for in the row's speed.
    std::array<Vec3, 2> linear;
    std::array<Vec3, 2> angular;
    double speed = 0;
    /// Of the impulse that it may use.
    double least = -1e30;
    double most = 1e30;
    /// It falls short of the speed by this times what its impulse has changed the speed by.
    double softness = 0;
};

class Link : public btTypedConstraint {
public:
    Link(btRigidBody& first, btRigidBody& second);

    void clear() { count_ = rigid_count_ = 0; }
    /// Those that hold whatever it takes come first.
    void add_rigid(const Row& row);
    void add(const Row& row);

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*number*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*number*/, int /*axis*/) const override { return 0; }

private:
    /// The speed that an impulse of 1 along one row gives the other.
    double coupling(const Row& a, const Row& b) const;

    std::array<Row, 9> rows_;
    std::size_t count_ = 0;
    std::size_t rigid_count_ = 0;
};

} // namespace pinwheel::physics
