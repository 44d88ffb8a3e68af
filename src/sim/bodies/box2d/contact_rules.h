// Which of Box2D's contacts count, and what the world hears of them.
#pragma once

#include "sim/bodies/box2d/host.h"
#include "sim/world.h"

namespace pinwheel::box2d {

/// Switches off the contacts with one-way platforms that are not from above, and those with the hidden side of a solid
/// that lies flush with another, which would snag a sliding box and kick a bouncing ball aside.
class ContactRules final : public b2ContactListener {
public:
    /// Steps `simulated`, and adds all that has touched to the world's presses.
    void step(b2World& simulated, World& world);

    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

private:
    void note(b2Contact& contact);

    /// During a step.
    World* world_ = nullptr;
};

/// Whether something holds it up.
bool is_on_floor(b2Body& body);

} // namespace pinwheel::box2d
