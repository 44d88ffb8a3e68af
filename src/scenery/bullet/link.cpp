#include "scenery/bullet/link.h"

#include "scenery/bullet/floats.h"

#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace pinwheel::physics {
namespace {

Vec3 times(Vec3 vector, const btVector3& factors) {
    return {vector.x * factors.x(), vector.y * factors.y(), vector.z * factors.z()};
}

} // namespace

Link::Link(btRigidBody& first, btRigidBody& second) : btTypedConstraint(D6_CONSTRAINT_TYPE, first, second) {
    // Bullet begins each step's joints from nothing, so a chain needs more rounds than a pile does.
    setOverrideNumSolverIterations(40);
}

double Link::coupling(const Row& a, const Row& b) const {
    double sum = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const btRigidBody& body = side == 0 ? m_rbA : m_rbB;
        const Affine3 give = from_transform(btTransform(body.getInvInertiaTensorWorld()));
        sum += body.getInvMass() * dot(a.linear[side], b.linear[side]) +
               dot(give.direction(a.angular[side]), b.angular[side]);
    }
    return sum;
}

void Link::add(const Row& row) {
    Row own = row;
    for (std::size_t side = 0; side < 2; ++side) {
        const btRigidBody& body = side == 0 ? m_rbA : m_rbB;
        own.linear[side] = times(own.linear[side], body.getLinearFactor());
        own.angular[side] = times(own.angular[side], body.getAngularFactor());
    }
    const double whole = coupling(own, own);
    // The solver takes one row at a time. With none disturbing the rigid ones, a round solves the whole joint, and a
    // spring or motor feels the mass that it really moves.
    for (std::size_t index = 0; index < rigid_count_; ++index) {
        const Row& rigid = rows_[index];
        const double share = coupling(own, rigid) / coupling(rigid, rigid);
        for (std::size_t side = 0; side < 2; ++side) {
            own.linear[side] = own.linear[side] - rigid.linear[side] * share;
            own.angular[side] = own.angular[side] - rigid.angular[side] * share;
        }
        own.speed -= rigid.speed * share;
    }
    // Else it asks for what locks or the other rows have settled.
    if (coupling(own, own) > whole * 1e-7) {
        rows_[count_++] = own;
    }
}

void Link::add_rigid(const Row& row) {
    add(row);
    rigid_count_ = count_;
}

void Link::getInfo1(btConstraintInfo1* info) {
    info->m_numConstraintRows = static_cast<int>(count_);
    info->nub = 0;
}

void Link::getInfo2(btConstraintInfo2* info) {
    for (std::size_t index = 0; index < count_; ++index) {
        const Row& row = rows_[index];
        const std::size_t at = index * static_cast<std::size_t>(info->rowskip);
        // Bullet drops a row of a heavy body, whose speed an impulse of 1 hardly changes.
        const double scale = 1 / std::sqrt(coupling(row, row));
        const auto set = [&](btScalar* numbers, double number) {
            numbers[at] = static_cast<float>(std::clamp(number, -1e30, 1e30));
        };
        const auto set_axis = [&](btScalar* numbers, Vec3 axis) {
            set(numbers, axis.x * scale);
            set(numbers + 1, axis.y * scale);
            set(numbers + 2, axis.z * scale);
        };
        set_axis(info->m_J1linearAxis, row.linear[0]);
        set_axis(info->m_J1angularAxis, row.angular[0]);
        set_axis(info->m_J2linearAxis, row.linear[1]);
        set_axis(info->m_J2angularAxis, row.angular[1]);
        set(info->m_constraintError, row.speed * scale);
        set(info->m_lowerLimit, row.least / scale);
        set(info->m_upperLimit, row.most / scale);
        set(info->cfm, row.softness);
    }
}

} // namespace pinwheel::physics
