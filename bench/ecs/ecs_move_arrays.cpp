// The floor for `ecs-move`: the same work with no ECS.
#include "workload.h"

#include <vector>

using namespace pinwheel::bench;

int main() {
    std::vector<Position> positions(moving_entities);
    std::vector<Velocity> velocities(moving_entities);
    for (int i = 0; i < moving_entities; ++i) {
        velocities[i] = velocity_of(i);
    }
    const auto tick = [&] {
        for (std::size_t i = 0; i < positions.size(); ++i) {
            advance(positions[i], velocities[i]);
        }
    };
    report(tick, [&] { return positions.back(); });
}
