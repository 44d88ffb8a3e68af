// One entity at a time on both sides, as a game makes them, and with no group to keep in step.
// The guard lets tools read this file where EnTT is not installed.
#if __has_include(<entt/entity/registry.hpp>)

#include "workload.h"

#include <entt/entity/registry.hpp>

using namespace pinwheel::bench;

int main() {
    entt::registry registry;
    std::vector<entt::entity> entities(churned_entities);
    Position probe;
    const auto tick = [&] {
        for (int i = 0; entt::entity & entity : entities) {
            entity = registry.create();
            registry.emplace<Position>(entity);
            registry.emplace<Velocity>(entity, velocity_of(i++));
        }
        advance(probe, registry.get<Velocity>(entities.back()));
        for (const entt::entity entity : entities) {
            registry.destroy(entity);
        }
    };
    report(tick, [&] { return probe; });
}

#endif
