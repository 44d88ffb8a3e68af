// One object and the Box2D body that stands for it.
#pragma once

#include "model/schema/physics_types.h"
#include "sim/bodies/box2d/tile_ground.h"
#include "sim/world.h"

namespace pinwheel::box2d {

/// All that decides where an object is.
struct Placement {
    Affine space;
    Vec2 position;
    double rotation = 0;
    Vec2 scale;

    bool operator==(const Placement&) const = default;
    static Placement of(const World& world, Entity object);

    Vec2 origin() const { return space.point(position); }
    /// In the world.
    double degrees() const;
    /// What is left of its transform without those two.
    Affine stretch() const;
    bool can_be_simulated() const;
};

/// The object is a rigid body's owner, a solid collider that belongs to none, or a tile map. Each tick it compares the
/// object with what it last saw, so nothing that changes a world has to tell it. A copy is part of a checkpoint.
class Mover {
public:
    Mover(b2World& simulated, Entity object, const Placement& placement);

    Entity object() const { return object_; }
    b2Body& body() const { return *body_; }
    bool is_dynamic() const { return body_->GetType() == b2_dynamicBody; }
    std::size_t tile_count() const { return ground_.size(); }

    /// Before a step. `rigid` is the object's rigid body, or none.
    void take_from(World& world, Entity rigid, const Placement& placement);
    /// After that, for a tile map. `areas` are what the dynamic bodies can reach.
    void lay_tiles(const World& world, std::span<const Rect> areas) {
        ground_.lay(world, object_, *body_, stretch_, areas);
    }
    /// After a step, for a dynamic one, and after those of its ancestors.
    void give_to(World& world);

    /// The tick in which its object was last there.
    std::int64_t seen = 0;

private:
    struct Part {
        Surface surface;
        /// From the collider to the object.
        Affine place;
        Collider values;
    };

    void take_parts(const World& world, Entity part, const Affine& place, std::size_t& count, bool& has_changed);
    void rebuild(const World& world, const Placement& placement);
    void follow(const World& world, const Placement& placement);
    void jump_to(const Placement& placement);
    void take_motion(World& world, bool is_rebuilt);

    Entity object_;
    Entity rigid_;
    b2Body* body_ = nullptr;
    std::vector<Part> parts_;
    TileGround ground_;
    Affine stretch_;
    // As of the last step.
    Placement placement_;
    Vec2 velocity_;
    RigidBody values_{};
    b2Vec2 position_{0, 0};
    float angle_ = 0;
    /// Whether Box2D was carrying it to its object.
    bool is_under_way_ = false;
};

} // namespace pinwheel::box2d
