// The seam between a game and the library that moves its rigid bodies.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Follows a world's objects, whatever changes them. It holds nothing while the world has no bodies.
class BodySimulation {
    struct State;
    struct Image;

public:
    /// Null while there are no bodies.
    using Checkpoint = std::shared_ptr<const Image>;

    BodySimulation();
    BodySimulation(const BodySimulation&) = delete;
    BodySimulation& operator=(const BodySimulation&) = delete;
    ~BodySimulation();

    /// Before velocities are applied: says which objects are `Presence::is_simulated`.
    void claim(World& world);
    /// After that: moves those by a tick, and adds what they press against to `WorldState::presses`.
    void step(World& world);

    /// Between ticks. A checkpoint is good for this simulation alone, together with one of its world.
    Checkpoint checkpoint() const;
    void restore(const Checkpoint& checkpoint);
    /// What a checkpoint takes, roughly.
    std::size_t bytes() const;

private:
    std::unique_ptr<State> state_;
};

} // namespace pinwheel
