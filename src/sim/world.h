// A running scene. The functions that work on it are in the files beside this one, a topic each.
#pragma once

#include "ecs/registry.h"
#include "model/outline.h"
#include "sim/behavior_group.h"
#include "sim/collision/contact.h"
#include "sim/collision/solids.h"
#include "sim/components.h"
#include "sim/input/input.h"
#include "sim/names.h"
#include "sim/pulses.h"

namespace pinwheel {

constexpr int ticks_per_second = 60;
constexpr double tick_seconds = 1.0 / ticks_per_second;

/// How many ticks a wait of `seconds` lasts: at least one.
std::int64_t ticks_to_wait(double seconds);

/// A game that is won or lost goes on ticking, so that its last screen works. One that is stopped does not.
enum class GameState : std::uint8_t { running, won, lost, stopped };

std::string_view state_name(GameState state);

/// Everything that decides how a game goes on. Between two ticks, a copy of this is a checkpoint.
struct WorldState {
    ecs::Registry entities;
    Children roots{};
    SymbolTable symbols;
    /// In order of first appearance.
    std::vector<BehaviorGroup> behaviors;
    /// The pairs of colliders that overlap, in order of their serials.
    std::vector<Contact> contacts;
    Waits waits;
    /// Between ticks, only those to behaviours that have yet to start.
    std::vector<Message> messages;
    Input input;

    std::uint64_t seed = 1;
    std::int64_t tick = 0;
    /// The tick in which the scene was loaded.
    std::int64_t scene_start = 0;
    std::uint64_t last_serial = 0;
    Symbol scene = Symbol::empty;
    Color background;
    GameState state = GameState::running;
    double score = 0;
    /// Unused texts are freed when the table has grown to this many bytes.
    std::size_t sweep_at = 0;
};

struct World : WorldState {
    /// An empty world. The project must outlive it, and not change while it ticks.
    explicit World(const Project& source, std::uint64_t random_seed = 1);

    const Project* project;
    std::vector<Action> actions;
    /// For each type, the component that holds its own properties, or `none`.
    std::array<ecs::ComponentId, type_count> own_components{};

    // What logic asked for, to be done at the end of the tick.
    std::vector<Entity> doomed;
    bool restart_wanted = false;
    Symbol next_scene = Symbol::empty;

    /// Lines that logic has printed, and errors that are no one behaviour's. Whoever runs the world takes them away.
    std::vector<std::string> log;
    Problems errors;

    // Derived from the state when needed.
    NameIndex names;
    SolidIndex solids;
    /// False only while no object has ever had a velocity, which spares a pass over all of them.
    bool may_have_velocity = false;
    /// For each asset or type that has been spawned: a holder with one such object, and its outline.
    std::map<const void*, std::pair<Asset, Outline>> blueprints;

    /// A component that the living `object` is known to have.
    template <typename T>
    T& get(Entity object) {
        return *entities.get<T>(object);
    }
    template <typename T>
    const T& get(Entity object) const {
        return *entities.get<T>(object);
    }

    /// Alive, and not destroyed in this tick.
    bool exists(Entity object) const { return entities.alive(object) && !get<Presence>(object).doomed; }

    WorldState checkpoint() const { return *this; }
    void restore(const WorldState& checkpoint);
};

} // namespace pinwheel
