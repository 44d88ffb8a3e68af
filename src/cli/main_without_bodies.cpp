// Linked into a player for games that have no rigid bodies, in place of src/sim/bodies/box2d.
#include "model/schema/physics_types.h"
#include "sim/bodies/body_simulation.h"

namespace pinwheel {

/// It is there once the game has been told that it lacks them.
struct BodySimulation::State {};

BodySimulation::BodySimulation() = default;
BodySimulation::~BodySimulation() = default;

void BodySimulation::claim(World& world) {
    world.entities.each<const RigidBody>([&](Entity, const RigidBody&) {
        if (!state_) {
            state_ = std::make_unique<State>();
            world.errors.push_back({R"(this game was exported without rigid bodies, as no script spells out "body")"});
        }
    });
}

void BodySimulation::step(World& /*world*/) {}

BodySimulation::Checkpoint BodySimulation::checkpoint() const {
    return nullptr;
}

void BodySimulation::restore(const Checkpoint& /*checkpoint*/) {}

std::size_t BodySimulation::bytes() const {
    return 0;
}

} // namespace pinwheel
