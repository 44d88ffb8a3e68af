// Our shapes as Box2D's, and what they weigh.
#pragma once

#include "sim/bodies/box2d/host.h"
#include "sim/collision/colliders.h"

namespace pinwheel::box2d {

/// What a collider or a tile is like to the touch.
struct Surface {
    Entity object;
    struct Layers {
        unsigned own = 0;
        unsigned mask = 0;

        bool operator==(const Layers&) const = default;
    } layers;
    double friction = 0;
    double bounce = 0;
    bool one_way = false;

    bool operator==(const Surface&) const = default;

    /// For a `Collider` or a `TileMap`.
    template <typename Values>
    static Surface of(Entity object, const Values& values, bool one_way) {
        const auto [own, mask] = layers_of(values);
        return {object, {own, mask}, values.friction, values.bounce, one_way};
    }
};

/// One for each convex piece of `shape`, which is in the body's space. What is too thin or too large for Box2D is left
/// out.
std::vector<b2Fixture*> add_fixtures(b2Body& body, Shape shape, const Surface& surface);

/// For one that has just come to its place, which Box2D would let the bodies there sleep through.
void wake_around(const b2Fixture& fixture);

/// The collider or tile map that it stands for.
Entity object_of(b2Fixture& fixture);

/// Spreads `mass` evenly over the body's fixtures.
void set_mass(b2Body& body, double mass);

} // namespace pinwheel::box2d
