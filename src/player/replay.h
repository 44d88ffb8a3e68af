// A game played from a tape, with no clock and no devices.
#pragma once

#include "player/reload/live_scene.h"
#include "sim/input/tape.h"

namespace pinwheel {

class Replay {
public:
    struct Checkpoint {
        Game::Checkpoint game;
        std::size_t edits_made;
    };

    /// Both must outlive it. The project is never changed: a tape's edits are made to a copy. The tape may be changed
    /// beyond what has been played of it.
    Replay(const Project& project, const Tape& tape, VmMode mode = VmMode::fastest);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ~Replay() = default;

    Game& game() { return game_; }
    World& world() { return game_.world(); }
    const LiveScene& scene() const { return scene_; }
    /// With the edits so far.
    const Project& project() const { return *game_.world().project; }
    int frame() const { return static_cast<int>(game_.world().tick); }
    std::size_t edits_made() const { return undoings_.size(); }

    /// The tape has run out, or the game has ended and the tape has nothing more to do.
    bool is_over() const;
    /// Makes the edits that are due before the next tick. Returns false if one of them changed a script that cannot be
    /// swapped. One that does not fit the project becomes an error of the game.
    bool make_edits();
    /// Those, and then the next tick.
    void step();

    /// It stays good while the tape stays the same up to here.
    Checkpoint checkpoint() const { return {game_.checkpoint(), edits_made()}; }
    void restore(const Checkpoint& checkpoint);

    /// The failures among the expectations that are due now. Once the game has ended, all later ones are.
    Problems check_expectations() const;

private:
    bool has_ended_early() const;
    Project& own_project();
    /// Changes the project alone.
    std::vector<Change> amend_project(const Tape::Edit& edit);

    const Tape& tape_;
    std::optional<Project> copy_;
    Game game_;
    LiveScene scene_{game_};
    /// Made when an edit needs it.
    std::optional<Stage> stage_;
    /// For each edit that has been made, what takes it back: from the last operation to the first.
    std::vector<Amendment> undoings_;
    std::vector<InputEvent> events_;
};

} // namespace pinwheel
