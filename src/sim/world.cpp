#include "sim/world.h"

#include "base/meter.h"
#include "model/schema/physics_types.h"
#include "model/schema/ready_made_types.h"
#include "model/schema/scenery_types.h"
#include "model/schema/skeleton_types.h"
#include "sim/tiles/tile_library.h"

namespace pinwheel {

std::string_view state_name(GameState state) {
    constexpr std::array<std::string_view, 4> names = {"running", "won", "lost", "stopped"};
    return names[static_cast<std::size_t>(state)];
}

World::World(const Project& source, std::uint64_t random_seed)
    : project(&source), tiles(std::make_shared<TileLibrary>()), polygons(std::make_shared<PolygonCache>()) {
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
    own(TypeId::tilemap) = entities.component<TileMap>();
    own(TypeId::mesh) = entities.component<Mesh>();
    own(TypeId::light) = entities.component<Light>();
    own(TypeId::environment) = entities.component<Environment>();
    own(TypeId::terrain) = entities.component<Terrain>();
    own(TypeId::water) = entities.component<Water>();
    own(TypeId::skeleton) = entities.component<Skeleton>();
    own(TypeId::body) = entities.component<RigidBody>();
    own(TypeId::joint) = entities.component<Joint>();
    own(TypeId::platformer) = entities.component<Platformer>();
    own(TypeId::top_down) = entities.component<TopDown>();
    own(TypeId::chase) = entities.component<Chase>();
    own(TypeId::pathfind) = entities.component<Pathfind>();
    own(TypeId::patrol) = entities.component<Patrol>();
    own(TypeId::spin) = entities.component<Spin>();
    own(TypeId::bob) = entities.component<Bob>();
    own(TypeId::shoot) = entities.component<Shoot>();
    own(TypeId::lifetime) = entities.component<Lifetime>();
    own(TypeId::health) = entities.component<Health>();
    own(TypeId::button) = entities.component<PushButton>();
    own(TypeId::draggable) = entities.component<Draggable>();
    own(TypeId::screen_edge) = entities.component<ScreenEdge>();
    own(TypeId::rule) = entities.component<Rule>();
    own(TypeId::scoreboard) = entities.component<Scoreboard>();
    for (const Type& type : types().subspan(built_in_types)) {
        own(type.id) = entities.define_component(static_cast<std::uint32_t>(type.blank.size()), 1);
    }
}

void World::note(std::string_view what, Symbol subject) const {
    if (meter != nullptr) {
        meter->note(what, symbols.text(subject));
    }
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
    tiles->doubt();
}

} // namespace pinwheel
