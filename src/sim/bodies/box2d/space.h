// The Box2D world of one scene.
#pragma once

#include "sim/bodies/box2d/contact_rules.h"
#include "sim/bodies/box2d/tie.h"

namespace pinwheel::box2d {

/// All of Box2D's lies in the host's arena, so a copy of this and of that is a checkpoint. Objects go by their serials,
/// which makes the order of all that is done to them the same everywhere.
class Space {
public:
    explicit Space(Level level);

    /// Frees what it holds of the arena. Nothing else may be called afterwards.
    void close();

    /// `bodies` are the rigid bodies that are switched on, of all scenes and one for each owner.
    void step(World& world, std::span<const Entity> bodies, ContactRules& rules);

    /// How many objects, joints and tiles it knows of.
    std::size_t size() const;

private:
    void take_gravity(const World& world);
    void take_mover(World& world, Entity object, Entity rigid);
    void take_movers(World& world, std::span<const Entity> bodies);
    /// Null unless the object is there in this tick.
    const Mover* mover_of(const World& world, Entity object) const;
    void drop_what_is_gone(const World& world);
    void take_joints(World& world);
    void lay_tiles(const World& world);
    void give_back(World& world);

    Level level_;
    b2World* simulated_;
    b2Body* fixed_;
    std::map<std::uint64_t, Mover> movers_;
    std::map<std::uint64_t, Tie> ties_;
};

} // namespace pinwheel::box2d
