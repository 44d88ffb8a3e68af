// What the physics knows of a mesh, a terrain or the ground.
#pragma once

#include "scenery/solids/form.h"
#include "sim/collision/colliders.h"

namespace pinwheel::physics {

/// An object's own numbers for where it is.
struct Stance {
    Vec3 position;
    Vec3 rotation;
    Vec3 scale;

    bool operator==(const Stance&) const = default;
    static Stance of(const Position& position, const Pose& pose, const Tilt& tilt) {
        return {{position.x, position.y, position.z},
                {tilt.rotation_x, tilt.rotation_y, pose.rotation},
                {pose.scale_x, pose.scale_y, tilt.scale_z}};
    }
    static Stance of(const World& world, Entity object) {
        return of(world.get<Position>(object), world.get<Pose>(object), world.get<Tilt>(object));
    }
};

/// What a part is like to the touch. It is read afresh on each use, since tags have a say in it.
struct Skin {
    Entity part;
    Solidity solidity = Solidity::solid;
    unsigned layer = 1;
    unsigned mask = 0xffff;
    double friction = 0;
    double bounce = 0;

    bool operator==(const Skin&) const = default;
    static Skin of(const World& world, Entity part);
    bool meets(const Skin& other) const { return (layer & other.mask) != 0 && (other.layer & mask) != 0; }
};

struct Part {
    Entity object;
    /// Which refresh last saw it, and which place its parent then had. Only `Atlas` reads these and the stance.
    std::uint64_t seen = 0;
    std::uint64_t above = 0;
    Stance stance;
    Mould mould;
    /// If not, it lies too far out, is scaled to nothing, or has something that is no number.
    bool is_sound = false;
    bool is_reported = false;

    std::uint64_t serial = 0;
    Affine3 place;
    /// Around all its forms.
    Box3 bounds;
    /// The walker that it is a solid mesh of. The first of those stands in for all, as the cylinder in `upright`.
    Entity walker;
    std::optional<Box3> upright;

    bool is_covered() const { return walker && !upright; }
    /// As others meet it. A trigger is one piece, so that its inside counts.
    Form form(const Skin& skin) const;
};

/// A walker as it collides.
struct Build {
    /// The box of its cylinder, in the world.
    Box3 upright;
    /// Those that the cylinder is around: the solid ones, or if it has none, the others.
    std::vector<Entity> meshes;
    bool is_solid = false;
};

/// Objects below the walker that are things of their own are no part of it: those with tags or a body, and `walkers`,
/// which is sorted.
Build build_of(const World& world, Entity walker, std::span<const Entity> walkers);

} // namespace pinwheel::physics
