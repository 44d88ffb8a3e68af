// Which colliders of a world touch. Nothing here pushes anything apart.
#pragma once

#include "sim/collision/broad_phase.h"
#include "sim/collision/shape.h"
#include "sim/world.h"

namespace pinwheel {

/// In world units.
Shape shape_of(const World& world, Entity collider);

/// What a collider or tile map is on, and what it meets: a bit for each layer.
struct CollisionLayers {
    unsigned own;
    unsigned mask;

    bool meets(CollisionLayers other) const { return (own & other.mask) != 0 && (other.own & mask) != 0; }
};

template <typename Part>
CollisionLayers layers_of(const Part& part) {
    return {1U << (static_cast<unsigned>(part.collision_layer) - 1), static_cast<unsigned>(part.collision_mask)};
}

/// The object that a part touches others as: a collider's parent, a mesh's whole, or else itself.
Entity body_of(const World& world, Entity part);

/// Whether it is an active collider that stops the objects of that scene.
inline bool is_solid(const World& world, Entity object, Level level) {
    const Collider* collider = world.entities.get<Collider>(object);
    if (collider == nullptr || collider->trigger) {
        return false;
    }
    const Presence& presence = world.get<Presence>(object);
    return presence.active && presence.level == level;
}

/// Whether the two overlap now. An object stands for its active collider children, and a collider or tile map for
/// itself. In 3D, it is whether they were in contact when that was last found.
bool is_touching(const World& world, Entity a, Entity b);

/// Holds nothing between calls but memory to work in.
class ContactFinder {
public:
    /// Brings `world.contacts` up to date, with `world.presses` which it empties, and returns what began, went on and
    /// ended, in order of the colliders' creation. Colliders of one body, or of two scenes, never touch each other, and
    /// in a scene that rests nothing begins or ends. In an exit, a side may no longer be alive. More overlaps than the
    /// broad phase takes stop the game with an error. What has a serial above `newest` touches nothing yet.
    std::span<const ContactEvent> update(World& world, std::uint64_t newest = UINT64_MAX);

private:
    void gather(const World& world);
    void find_overlaps(const World& world, std::span<const BroadPhase::Pair> pairs);

    void find_tile_overlaps(const World& world);
    void add(const World& world, Entity a, Entity b);

    std::vector<Entity> colliders_;
    std::vector<Shape> shapes_;
    std::vector<Rect> bounds_;
    BroadPhase broad_phase_;
    /// In a pile each part has many contacts. By the index of its handle.
    struct KnownSide {
        std::uint64_t update = 0;
        Contact::Side side{};
    };
    std::vector<KnownSide> sides_;
    std::uint64_t updates_ = 0;
    std::vector<Contact> found_;
    std::vector<Contact> resting_;
    std::vector<ContactEvent> events_;
};

} // namespace pinwheel
