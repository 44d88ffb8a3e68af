// An owning group is EnTT's fastest way to iterate: it keeps both components packed and in the same order.
// The guard lets tools read this file where EnTT is not installed.
#if __has_include(<entt/entity/registry.hpp>)

#include "workload.h"

#include <entt/entity/registry.hpp>

using namespace pinwheel::bench;

int main() {
    entt::registry registry;
    const auto group = registry.group<Position, Velocity>();
    entt::entity last = entt::null;
    for (int i = 0; i < moving_entities; ++i) {
        last = registry.create();
        registry.emplace<Position>(last);
        registry.emplace<Velocity>(last, velocity_of(i));
    }
    const auto tick = [&] {
        group.each([](Position& position, const Velocity& velocity) { advance(position, velocity); });
    };
    report(tick, [&] { return registry.get<Position>(last); });
}

#endif
