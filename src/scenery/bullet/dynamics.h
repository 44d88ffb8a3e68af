// The dynamic bodies of a world, their joints, and the obstacles near them.
#pragma once

#include "scenery/bullet/obstacle.h"
#include "scenery/bullet/tie.h"

namespace pinwheel::physics {

/// An object, and the dynamic rigid body that moves it.
struct Claim {
    Entity owner;
    Entity rigid;
};

/// All of Bullet's lies in the heap that is in use, so a copy of this and of that is a checkpoint. Objects go by their
/// serials, which makes the order of all that is done to them the same everywhere.
class Dynamics {
public:
    /// `truces` are those that no joint makes. The atlas must be fresh. False if Bullet has lost hold of a body.
    bool step(World& world, Atlas& atlas, std::span<const Claim> claims, std::vector<Truce>& truces);

    /// How many objects it knows of.
    std::size_t size() const { return bodies_.size() + obstacles_.size() + ties_.size(); }

private:
    void take_bodies(World& world, Atlas& atlas, std::span<const Claim> claims);
    /// Nothing unless both objects can be held in this tick, and one of them is dynamic.
    std::optional<Tie::Ends> ends_of(const World& world, const std::array<Entity, 2>& objects) const;
    void take_joints(World& world, std::vector<Truce>& truces);
    void lay_obstacles(const World& world, Atlas& atlas);
    void drop_what_is_gone(const World& world);
    bool give_back(World& world);

    Space space_;
    Weather weather_;
    std::map<std::uint64_t, Body> bodies_;
    std::map<std::uint64_t, Obstacle> obstacles_;
    std::map<std::uint64_t, Tie> ties_;

    // Memory to work in.
    std::vector<Piece> pieces_;
    std::vector<Entity> carried_;
    std::vector<btRigidBody*> gone_;
};

} // namespace pinwheel::physics
