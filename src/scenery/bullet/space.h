// Bullet's world, set up as we use it.
#pragma once

#include "scenery/bullet/shapes.h"

#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace pinwheel::physics {

/// Two bodies that pass through each other, by the indices of their objects' handles, the lower first.
using Truce = std::pair<std::uint32_t, std::uint32_t>;

inline Truce truce_of(Entity a, Entity b) {
    return std::minmax(a.index, b.index);
}

/// All of it lies in the heap that is in use, and goes when that is cleared. A copy is of the same world.
class Space {
public:
    Space();

    /// Obstacles meet only bodies that are none.
    enum class Role : std::uint8_t { body, obstacle };

    /// One with no shape yet, that is not in the world.
    static btRigidBody* make_body(Entity object);
    /// Gives it the shape, in place of any that it has, and puts it into the world.
    void enter(btRigidBody& body, btCollisionShape* shape, std::span<const Piece> pieces, Role role) const;
    /// Destroys them with their shapes, and wakes what they held up. No joint may hold them.
    void destroy(std::span<btRigidBody* const> bodies) const;
    /// Puts it there at once, and wakes what is around it before and after.
    void put(btRigidBody& body, const btTransform& place) const;

    /// What joints tie bodies to that nothing else holds.
    btRigidBody& fixed() const;
    void add(btTypedConstraint& joint) const;
    void remove(btTypedConstraint& joint) const;

    /// Of bodies whose bounds overlap.
    std::size_t pair_count() const;
    /// `truces` is sorted.
    void step(std::span<const Truce> truces) const;

    /// Adds the parts that press against each other, and notes which bodies `is_on_floor`.
    void report(std::vector<std::pair<Entity, Entity>>& presses) const;
    static bool is_on_floor(const btRigidBody& body) { return body.getUserIndex2() == 1; }

private:
    struct Works;

    void wake_around(const btRigidBody& body) const;

    Works* works_;
};

} // namespace pinwheel::physics
