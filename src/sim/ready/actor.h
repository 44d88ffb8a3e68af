// An object as the ready-made behaviours and the rules handle it. They know its space and its looks only through this.
#pragma once

#include "model/schema/ready_made_types.h"
#include "sim/collision/moves.h"
#include "sim/world.h"

#include <optional>

namespace pinwheel {

class Actor {
public:
    Actor(World& world, Entity object) : world_(world), object_(object) {}

    World& world() const { return world_; }
    Entity object() const { return object_; }

    /// In the world.
    Vec2 place() const;
    /// Around all that it shows, in the world.
    Rect outline() const;
    /// Where it looks, in degrees.
    double heading() const;
    /// Of the first sprite, shape or text at or below it; null if there is none.
    Color* color() const;

    /// In its parent's space, through anything.
    void shift(Vec2 step) const;
    /// To a place in the world, with no gliding on the way.
    void jump_to(Vec2 place) const;
    /// The same by a hand: a rigid body is pulled there, and so flies on when it is let go.
    void pull_to(Vec2 place) const;
    /// As `pinwheel::walk`. It overrules a rigid body's velocity.
    Blocked walk(Vec2 step, double max_slope = 0) const;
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
};

/// Clockwise from the right.
double degrees_of(Vec2 direction);

/// A burst of particles at a place in the acting scene.
void sparkle_at(World& world, Vec3 place);

} // namespace pinwheel
