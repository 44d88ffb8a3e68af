#include "ecs/registry.h"
#include "move_workload.h"

using namespace pinwheel;
using namespace pinwheel::bench;

int main() {
    ecs::Registry registry;
    ecs::Entity last;
    for (int i = 0; i < entity_count; ++i) {
        last = registry.create(Position{}, velocity_of(i));
    }
    const auto tick = [&] {
        registry.each<Position, const Velocity>(
            [](ecs::Entity, Position& position, const Velocity& velocity) { advance(position, velocity); });
    };
    report(tick, [&] { return *registry.get<Position>(last); });
}
