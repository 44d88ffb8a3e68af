#include "sim/world.h"

namespace pinwheel {

std::string_view state_name(GameState state) {
    constexpr std::array<std::string_view, 4> names = {"running", "won", "lost", "stopped"};
    return names[static_cast<std::size_t>(state)];
}

World::World(const Project& source, std::uint64_t random_seed) : project(&source) {
    seed = random_seed;
    refresh_actions();

    const auto own = [&](TypeId type) -> ecs::ComponentId& { return own_components[static_cast<std::size_t>(type)]; };
    own_components.fill(ecs::ComponentId::none);
    own(TypeId::sprite) = entities.component<Sprite>();
    own(TypeId::text) = entities.component<Text>();
    own(TypeId::camera) = entities.component<Camera>();
    own(TypeId::collider) = entities.component<Collider>();
    own(TypeId::behavior) = entities.component<BehaviorSettings>();
    own(TypeId::shape) = entities.component<Figure>();
    own(TypeId::layer) = entities.component<Layer>();
    own(TypeId::cell) = entities.component<SceneCell>();
    own(TypeId::particles) = entities.component<Emitter>();
    own(TypeId::trail) = entities.component<Trail>();
    own(TypeId::speaker) = entities.component<Speaker>();
}

void World::refresh_actions() {
    Controls controls = read_controls(*project);
    actions = std::move(controls.actions);
    contexts = std::move(controls.contexts);
    input.actions.resize(actions.size());
    for (Action& action : actions) {
        if (const std::optional<Part> rebound = saved.find(rebinding_name(action.name));
            rebound && rebound->kind == Kind::text) {
            action.unbind();
            for (const std::string_view spelling : words_of(rebound->bytes)) {
                // Logic can save anything under that name.
                static_cast<void>(action.bind(spelling));
            }
        }
    }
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
