#include "sim/bodies/body_simulation.h"

#include "sim/bodies/bodies.h"
#include "sim/bodies/box2d/space.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"

namespace pinwheel {

/// What a checkpoint holds beside the arena.
struct Books {
    std::array<std::optional<box2d::Space>, max_levels> spaces;
    /// The objects that are `Presence::is_simulated`.
    std::vector<Entity> claimed;
    /// That of the world when the spaces were made.
    std::int64_t scene_start = 0;
    bool has_complained = false;
};

struct BodySimulation::State : Books {
    Arena arena;
    box2d::ContactRules rules;
    /// Those that count in this tick.
    std::vector<Entity> bodies;

    bool is_idle() const { return arena.held() == 0 && claimed.empty(); }

    void clear() {
        spaces = {};
        arena.clear();
    }
};

struct BodySimulation::Image {
    Books books;
    Arena::Image heap;
};

BodySimulation::BodySimulation() : state_(std::make_unique<State>()) {}

BodySimulation::~BodySimulation() = default;

void BodySimulation::claim(World& world) {
    State& state = *state_;
    for (const Entity object : state.claimed) {
        if (Presence* presence = world.entities.get<Presence>(object)) {
            presence->is_simulated = false;
        }
    }
    state.claimed.clear();
    state.bodies.clear();
    world.entities.each<const RigidBody, const Presence>(
        [&](Entity body, const RigidBody& values, const Presence& presence) {
            const Entity owner = owner_of(world, body);
            if (!presence.active || rigid_body_of(world, owner) != body) {
                return;
            }
            state.bodies.push_back(body);
            // A kinematic body moves as any object does, and Box2D follows it.
            if (values.motion == BodyMotion::kinematic) {
                world.get<Pose>(owner).rotation += values.fixed_rotation ? 0 : values.spin * tick_seconds;
            } else {
                world.get<Presence>(owner).is_simulated = true;
                state.claimed.push_back(owner);
            }
        });
}

void BodySimulation::step(World& world) {
    State& state = *state_;
    if (state.bodies.empty() && state.is_idle()) {
        return;
    }
    if (std::exchange(state.scene_start, world.scene_start) != world.scene_start) {
        state.clear();
    }
    const box2d::Host host(state.arena);
    for (Level level = 0; level < max_levels; ++level) {
        std::optional<box2d::Space>& space = state.spaces[level];
        const auto is_here = [&](Entity body) { return world.get<Presence>(body).level == level; };
        if (level <= top_level(world) && std::ranges::any_of(state.bodies, is_here)) {
            (space ? *space : space.emplace(level)).step(world, state.bodies, state.rules);
        } else if (space && !rests(world, level)) {
            space->close();
            space.reset();
        }
    }
    if (host.has_doubts && !std::exchange(state.has_complained, true)) {
        world.errors.push_back({"the rigid bodies got out of hand, and were set up afresh; do their sizes, masses or "
                                "speeds differ too much?",
                                std::string(world.symbols.text(world.scene))});
    }
    if (host.has_doubts || std::ranges::none_of(state.spaces, [](const auto& space) { return space.has_value(); })) {
        state.clear();
    }
    world.may_have_velocity = true;
    world.solids.forget();
}

BodySimulation::Checkpoint BodySimulation::checkpoint() const {
    const State& state = *state_;
    return state.is_idle() && !state.has_complained ? nullptr
                                                    : std::make_shared<const Image>(Image{state, state.arena.image()});
}

void BodySimulation::restore(const Checkpoint& checkpoint) {
    static_cast<Books&>(*state_) = checkpoint ? checkpoint->books : Books();
    checkpoint ? state_->arena.restore(checkpoint->heap) : state_->arena.clear();
}

std::size_t BodySimulation::bytes() const {
    constexpr std::size_t an_entry = 600;
    std::size_t entries = 0;
    for (const std::optional<box2d::Space>& space : state_->spaces) {
        entries += space ? space->size() : 0;
    }
    return state_->arena.held() + entries * an_entry;
}

} // namespace pinwheel
