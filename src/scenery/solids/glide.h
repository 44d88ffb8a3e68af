// An upright cylinder among the solids that are near it. The character mover is made of these moves.
#pragma once

#include "scenery/solids/atlas.h"
#include "sim/spatial/physics_3d.h"

namespace pinwheel::physics {

struct Blocker {
    Entity part;
    Form form;
    Box3 bounds;
    bool is_walker;
    /// The dynamic rigid body that moves it, if any.
    Entity body;
};

struct Bump {
    Impact impact;
    const Blocker* blocker;
};

class Glide {
public:
    Glide(const World& world, Atlas& atlas, Entity walker, const Build& build, const Stride& stride);

    /// Notes the solids that the moves from here on can meet, if together they go no farther. Bumps are then stale.
    void look_around(double reach);
    std::span<const Blocker> blockers() const { return blockers_; }

    std::optional<Bump> sweep(Vec3 way) const;
    /// Goes as far as it can.
    std::optional<Bump> advance(Vec3 way);
    /// Goes a level way: up floors, and along walls. Returns the first wall.
    std::optional<Bump> slide(Vec3 way);
    /// Gets out of what it overlaps, and returns whether that moved it.
    bool break_free();

    bool is_floor(Vec3 normal) const { return normal.y >= least_up_; }
    /// How much the steepest floor rises in a metre.
    double steepest() const { return std::sqrt(1 - least_up_ * least_up_) / least_up_; }
    Convex shape() const;
    Vec3 foot() const { return center() - upwards * (start_.size().y / 2); }
    Vec3 center() const { return start_.center() + moved; }

    /// Since it was made.
    Vec3 moved;

private:
    std::optional<Vec3> push_from(const Blocker& blocker) const;
    double lift_onto(const Blocker& blocker, double height) const;

    const World& world_;
    Atlas& atlas_;
    Entity walker_;
    Skin skin_;
    Box3 start_;
    double least_up_;
    std::vector<Blocker> blockers_;
};

} // namespace pinwheel::physics
