// A running scene. The functions that work on it are in the files beside this one, a topic each.
#pragma once

#include "ecs/registry.h"
#include "model/outline.h"
#include "sim/behavior_group.h"
#include "sim/collision/contact.h"
#include "sim/collision/solids.h"
#include "sim/components.h"
#include "sim/events.h"
#include "sim/input/input.h"
#include "sim/names.h"
#include "sim/particles/swarm.h"
#include "sim/pulses.h"
#include "sim/sketch.h"
#include "sim/sound/voices.h"
#include "sim/sprite_runs.h"
#include "sim/value_store.h"

namespace pinwheel {

class Annex;
class Meter;
class Physics3d;
class PolygonCache;
class TileChanges;
class TileLibrary;

/// A game that is won or lost goes on ticking, so that its last screen works. One that is stopped does not.
enum class GameState : std::uint8_t { running, won, lost, stopped };

std::string_view state_name(GameState state);

/// A scene that was pushed onto the others. Its objects are in the same world, and know their level.
struct Overlay {
    Symbol scene;
    Color background;
    bool ticks_below;
    bool draws_below;
};

/// What logic wants done to the stack of scenes.
struct SceneStep {
    enum class Type : std::uint8_t { load, restart, push, pop, replace };

    Type type;
    Overlay overlay{};
};

/// A timer with a name.
struct Countdown {
    Symbol name;
    Level level;
    std::int64_t ticks_left;
    /// 0 unless it repeats.
    std::int64_t period;
};

/// A sprite that plays animations once each, before it goes back to the one that it is to wear.
struct Playlist {
    Entity sprite;
    Symbol resting;
    /// The first is playing.
    std::vector<Symbol> queue{};
    bool is_forced = false;
    bool resumes = true;
};

/// Everything that decides how a game goes on. Between two ticks, a copy of this is a checkpoint.
struct WorldState {
    ecs::Registry entities;
    Children roots{};
    SymbolTable symbols;
    /// In order of first appearance.
    std::vector<BehaviorGroup> behaviors;
    /// The pairs of colliders that overlap, in order of their serials.
    std::vector<Contact> contacts;
    /// Colliders or tile maps that press against each other without overlapping. They count as in contact the next time
    /// that contacts are found.
    std::vector<std::pair<Entity, Entity>> presses;
    /// What logic has written into tile maps, by each map's serial. Checkpoints share an entry until it changes.
    std::map<std::uint64_t, std::shared_ptr<TileChanges>> tile_changes;
    Waits waits;
    /// Between ticks, only those to behaviours that have yet to start.
    std::vector<Message> messages;
    /// Between ticks, those for the next.
    std::vector<Notice> notices;
    std::vector<Countdown> countdowns;
    /// In order of their sprites' handles.
    std::vector<Playlist> playlists;
    Input input;
    Sounds sounds;
    /// Both in order of their objects' serials.
    std::vector<Swarm> swarms;
    std::vector<Ribbon> ribbons;
    std::vector<Sketch> sketches;
    ValueStore globals;
    ValueStore saved;
    /// Rises with each change to `saved`.
    std::uint64_t saves = 0;

    /// The scenes above `scene`, from level 1 up.
    std::vector<Overlay> overlays;
    /// By level, the ticks that the scene has run for.
    std::array<std::int64_t, max_levels> ages{};
    /// Rises whenever objects of the scene are made again: by a cell, or from a snapshot.
    std::uint64_t remakes = 0;
    /// False only while nothing has ever had parallax or an anchor.
    bool may_float = false;
    /// Of the lowest scene. Those that are pushed onto it are flat.
    bool is_3d = false;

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
    /// As the project has them, and with what the saved game has rebound.
    std::vector<Action> actions;
    std::vector<InputContext> contexts;
    /// Unless it is, every cell has its content, and no scene can be pushed.
    bool is_played = false;
    /// Gives the seconds that a sound file lasts.
    Result<double> (*measure_sound)(std::string_view file) = nullptr;
    /// A game's, while its scene is 3D; else null.
    Physics3d* physics = nullptr;
    /// Null unless the game is a C++ program's.
    Annex* annex = nullptr;
    /// Null unless a profiler is watching.
    Meter* meter = nullptr;
    /// The scene whose logic is running.
    Level acting = 0;
    /// For each type, the component that holds its own properties, or `none`.
    std::array<ecs::ComponentId, max_types> own_components{};

    // What logic asked for, to be done at the end of the tick.
    std::vector<Entity> doomed;
    std::vector<SceneStep> scene_steps;

    /// Lines that logic has printed, and errors that are no one behaviour's. Whoever runs the world takes them away.
    std::vector<std::string> log;
    Problems errors;

    // Derived from the state when needed.
    mutable NameIndex names;
    SolidIndex solids;
    mutable SpriteRuns sprite_runs;
    /// How often an object has been hung into the hierarchy.
    std::uint64_t attachments = 0;
    /// Never null. They fill up even while the world is only read.
    std::shared_ptr<TileLibrary> tiles;
    std::shared_ptr<PolygonCache> polygons;
    /// False only while no object has ever had a velocity, which spares a pass over all of them.
    bool may_have_velocity = false;
    /// By path, what `measure_sound` said of these bytes.
    std::map<std::string, std::pair<std::shared_ptr<const std::string>, Result<double>>> sound_lengths;
    /// For each asset or type that has been spawned: a holder with one such object, and its outline. For each scene
    /// that has loaded a cell, its outline.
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

    /// While this stays the same, so do every object's parent, siblings and addresses.
    std::uint64_t layout_version() const { return entities.structure_version() + attachments; }

    /// Alive, and not destroyed in this tick.
    bool exists(Entity object) const { return entities.alive(object) && !get<Presence>(object).doomed; }

    /// The first ending counts, so that a game won in the tick in which its time runs out stays won.
    void end_game(GameState ending) { state = state == GameState::running ? ending : state; }

    /// For the profiler's event log.
    void note(std::string_view what, Symbol subject) const;

    /// Reads the actions anew, after a change to the project or to the saved game.
    void refresh_actions();

    WorldState checkpoint() const { return *this; }
    void restore(const WorldState& checkpoint);
};

/// The name under which the saved game holds the bindings that a player has given an action.
inline std::string rebinding_name(std::string_view action) {
    return std::string("input.").append(action);
}

} // namespace pinwheel
