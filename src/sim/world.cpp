#include "sim/world.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {

std::int64_t ticks_to_wait(double seconds) {
    constexpr double longest = 1e12;
    const double ticks = std::round(seconds * ticks_per_second);
    return static_cast<std::int64_t>(ticks >= 1 ? std::min(ticks, longest) : 1);
}

std::string_view state_name(GameState state) {
    constexpr std::array<std::string_view, 4> names = {"running", "won", "lost", "stopped"};
    return names[static_cast<std::size_t>(state)];
}

World::World(const Project& source, std::uint64_t random_seed) : project(&source), actions(actions_of(source)) {
    seed = random_seed;
    input.actions.resize(actions.size());

    const auto own = [&](TypeId type) -> ecs::ComponentId& { return own_components[static_cast<std::size_t>(type)]; };
    own_components.fill(ecs::ComponentId::none);
    own(TypeId::sprite) = entities.component<Sprite>();
    own(TypeId::text) = entities.component<Text>();
    own(TypeId::camera) = entities.component<Camera>();
    own(TypeId::collider) = entities.component<Collider>();
    own(TypeId::behavior) = entities.component<BehaviorSettings>();
}

void World::restore(const WorldState& checkpoint) {
    static_cast<WorldState&>(*this) = checkpoint;
    may_have_velocity = true;
    log.clear();
    errors.clear();
    names.forget();
    solids.forget();
}

} // namespace pinwheel
