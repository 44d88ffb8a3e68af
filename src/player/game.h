// A world and its logic: everything between input and the next state.
#pragma once

#include "ecs/scheduler.h"
#include "logic/behavior_runner.h"
#include "logic/lua/script_runner.h"
#include "player/native_code.h"
#include "sim/animation.h"
#include "sim/bodies/body_simulation.h"
#include "sim/collision/colliders.h"
#include "sim/particles/particles.h"
#include "sim/spatial/physics_3d.h"

namespace pinwheel {

/// With `logic_only` nothing moves by its velocity and no animation, sound or particle runs: for behaviours that run in
/// the editor.
enum class Systems : std::uint8_t { all, logic_only };

class Game {
public:
    struct Checkpoint {
        WorldState world;
        ScriptRunner::Checkpoint scripts;
        BodySimulation::Checkpoint bodies;
        Physics3d::Checkpoint physics;
        NativePart::Checkpoint native;
    };

    /// Loads `scene`, or else the project's start scene; with none, the world is empty. The project must outlive the
    /// game, and `reload` must follow each change to it. What is wrong in it is worked around in silence: `diagnose` is
    /// what says so.
    Game(const Project& project, std::uint64_t seed, VmMode mode = VmMode::fastest, Systems systems = Systems::all,
         std::string_view scene = {}, const ValueStore& saved = {}, const NativeCode* code = program_code());
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() = default;

    /// Between ticks it may be read and changed.
    World& world() { return world_; }
    const World& world() const { return world_; }

    /// `events` is what the player did since the last tick.
    void tick(std::span<const InputEvent> events = {});

    /// Between ticks: reads the assets anew. The world's variables must already be those that the project declares.
    void reload();

    ScriptRunner& scripts() { return scripts_; }

    /// Between ticks. A checkpoint is good for this game alone, and while its project is as it was then. Restoring
    /// drops the errors and log lines that have not been taken.
    Checkpoint checkpoint() const {
        return {world_.checkpoint(), scripts_.checkpoint(), bodies_.checkpoint(),
                physics_ ? physics_->checkpoint() : nullptr, native_ ? native_->checkpoint() : nullptr};
    }
    void restore(const Checkpoint& checkpoint);
    /// What a checkpoint takes, roughly.
    std::size_t bytes() const;

    /// Between ticks: says which graphs are traced from now on.
    void watch(Watch watch);
    Trace& trace() { return trace_; }
    const BehaviorRunner& behaviors() const { return *behaviors_; }

    /// Of the last tick.
    std::span<const ContactEvent> contact_events() const { return contact_events_; }
    /// Null unless the game is a C++ program's.
    NativePart* native() const { return native_.get(); }

    /// These give what has come up since they were last called.
    Problems take_errors() {
        append(world_.errors, behaviors_->take_errors());
        append(world_.errors, scripts_.take_errors());
        return std::exchange(world_.errors, {});
    }
    std::vector<std::string> take_log() { return std::exchange(world_.log, {}); }

private:
    /// Gives the world its `physics` while it is 3D.
    void follow_space();
    void join(const NativeCode& code);

    World world_;
    VmMode mode_;
    Trace trace_;
    ScriptRunner scripts_{world_};
    /// Always there.
    std::optional<BehaviorRunner> behaviors_;
    BodySimulation bodies_;
    /// Made for the first 3D scene, and then kept for the sake of its checkpoints.
    std::unique_ptr<Physics3d> physics_;
    Animator animator_;
    ParticleSystem particles_;
    ContactFinder contacts_;
    /// The serial of the last object whose logic has started. A newer one would miss the beginning of its contacts.
    std::uint64_t newest_started_ = 0;
    std::span<const ContactEvent> contact_events_;
    ecs::Scheduler<Game> systems_;
    std::unique_ptr<NativePart> native_;
};

} // namespace pinwheel
