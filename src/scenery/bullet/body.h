// An object that a dynamic rigid body moves.
#pragma once

#include "model/schema/physics_types.h"
#include "scenery/bullet/bulk.h"
#include "scenery/bullet/space.h"
#include "scenery/solids/atlas.h"

namespace pinwheel::physics {

/// What acts on all bodies alike.
struct Weather {
    Vec3 gravity;
    Vec3 wind;
    bool has_water = false;

    bool operator==(const Weather&) const = default;
};

/// Where an object is without its stretch, in the way that `set_world_turn` sees it.
Affine3 frame_of(const World& world, Entity object);
/// Floats are too coarse for what lies farther out.
bool can_be_simulated(const Affine3& place);

class Body {
public:
    explicit Body(Entity owner) : owner_(owner), body_(Space::make_body(owner)) {}

    /// Before a step: takes what has changed in the world. `pieces` is memory to work in.
    void take_from(World& world, Entity rigid, const Space& space, const Atlas& atlas, std::vector<Piece>& pieces);
    void feel(const World& world, const Weather& weather, bool has_changed);
    /// All that it can touch in the step.
    Corridor reach() const;

    /// After it: puts it back to where it would first have hit something that it has passed through.
    void keep_from_tunnelling(const World& world, Atlas& atlas, std::span<const Truce> truces);
    /// Parents first. False if Bullet has lost hold of it.
    bool give_to(World& world);

    Entity owner() const { return owner_; }
    btRigidBody& body() const { return *body_; }
    std::span<const Piece> pieces() const { return pieces_; }
    const Affine3& frame() const { return frame_; }
    Vec3 center() const { return frame_.point(bulk_.center); }

    /// The last tick in which it was simulated.
    std::int64_t seen = -1;

private:
    void add_pieces(const World& world, const Atlas& atlas, Entity object, std::vector<Piece>& pieces) const;
    void take_mass(const RigidBody& values);
    void take_motion(World& world, bool is_fresh);
    void set_velocity(Vec3 velocity, Vec3 spin) const;
    void float_in(double level, Vec3 gravity) const;
    void blow(Vec3 wind) const;

    Entity owner_;
    Entity rigid_;
    btRigidBody* body_;
    std::vector<Piece> pieces_;
    Bulk bulk_{};
    /// What its pieces are placed in.
    Affine3 frame_;
    /// Bullet's place for it before the step.
    btVector3 start_{0, 0, 0};
    std::optional<double> water_;

    // What the world had when it was last taken or given. What differs from these, something else has changed.
    Stance stance_;
    Affine3 above_;
    Vec3 velocity_;
    RigidBody values_{};
};

} // namespace pinwheel::physics
