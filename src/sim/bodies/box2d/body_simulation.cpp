#include "sim/bodies/body_simulation.h"

namespace pinwheel {

struct BodySimulation::State {};

BodySimulation::BodySimulation() = default;
BodySimulation::~BodySimulation() = default;

void BodySimulation::claim(World& /*world*/) {}
void BodySimulation::step(World& /*world*/) {}
void BodySimulation::restore(const Checkpoint& /*checkpoint*/) {}

BodySimulation::Checkpoint BodySimulation::checkpoint() const {
    return nullptr;
}

std::size_t BodySimulation::bytes() const {
    return 0;
}

} // namespace pinwheel
