// The floor for `ecs-move`: the same work with no ECS.
#include "move_workload.h"

#include <vector>

using namespace pinwheel::bench;

int main() {
    std::vector<Position> positions(entity_count);
    std::vector<Velocity> velocities(entity_count);
    for (int i = 0; i < entity_count; ++i) {
        velocities[i] = velocity_of(i);
    }
    const auto tick = [&] {
        for (std::size_t i = 0; i < positions.size(); ++i) {
            advance(positions[i], velocities[i]);
        }
    };
    report(tick, [&] { return positions.back(); });
}
