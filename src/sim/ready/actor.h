// An object as the ready-made behaviours and the rules handle it. They know its space and its looks only through this.
#pragma once

#include "model/schema/ready_made_types.h"
#include "sim/collision/moves.h"
#include "sim/spatial/physics_3d.h"
#include "sim/spatial/places.h"
#include "sim/world.h"

#include <optional>

namespace pinwheel {

/// Its `Vec2`s are on the map: a flat scene's x and y, or a 3D scene's x and z.
class Actor {
public:
    Actor(World& world, Entity object)
        : world_(world), object_(object), is_3d_(world.is_3d && is_in_3d(world, object)) {}

    World& world() const { return world_; }
    Entity object() const { return object_; }
    bool is_3d() const { return is_3d_; }

    /// In the world.
    Vec2 place() const;
    Vec2 on_map(Vec3 way) const { return is_3d_ ? way.xz() : way.xy(); }
    /// What left, right, up and down mean for it, at most 1 long. In 3D, up is away from the camera.
    Vec2 steered(Vec2 held) const;
    /// Where the pointer is, at its own height; nothing if that is above the horizon.
    std::optional<Vec2> pointed_at(Vec2 pointer) const;
    /// The share of its height that is under water.
    double submersion() const;
    /// Around all that it shows, in the world.
    Rect outline() const;
    /// Where it looks, in degrees.
    double heading() const;
    /// Of the first sprite, shape, text or mesh at or below it; null if there is none.
    Color* color() const;

    /// In its parent's space, through anything.
    void shift(Vec3 step) const;
    void lift(double height) const { shift({0, is_3d_ ? height : 0 - height, 0}); }
    /// To a place in the world, with no gliding on the way.
    void jump_to(Vec2 place) const;
    /// The same by a hand: a rigid body is pulled there, and so flies on when it is let go.
    void pull_to(Vec2 place) const;
    /// As `pinwheel::walk`. It overrules a rigid body's velocity.
    Blocked walk(Vec2 step, double max_slope = 0) const;
    /// The same with a side that is down: it goes `step` along the ground, of which a flat scene has only x, and falls.
    Blocked run(Vec2 step, double fall, const Stride& stride) const;
    /// In 3D, a tick of falling for what only walks.
    void settle() const;
    /// The speed of a fall a tick later, which water slows and turns back.
    double fall_on(double speed, double gravity) const;
    /// Walks `distance` towards a place in the world, around the corners of solids, and not beyond. Returns whether it
    /// is there.
    bool approach(Vec2 goal, double distance) const;
    void turn(double degrees) const;
    /// No direction changes nothing.
    void face(Facing facing, Vec2 direction) const;
    /// The first of these that is an animation or a picture.
    void wear(std::initializer_list<Symbol> choices) const;
    /// Multiplies the opacity of all that it shows.
    void fade(double share) const;
    /// A burst of particles, which outlives it.
    void sparkle() const;

private:
    World& world_;
    Entity object_;
    bool is_3d_;
};

/// Clockwise from the right.
double degrees_of(Vec2 direction);

/// A burst of particles at a place in the acting scene.
void sparkle_at(World& world, Vec3 place);

} // namespace pinwheel
