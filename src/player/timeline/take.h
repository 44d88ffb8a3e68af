#pragma once

#include "player/replay.h"

#include <functional>

namespace pinwheel {

/// One project, one tape, and a game that can be at any tick of it.
class Take {
public:
    Take(Project project, Tape tape);

    /// As the tape begins.
    const Project& first_project() const { return project_; }
    const Tape& tape() const { return tape_; }
    Replay& replay() { return replay_; }
    int frame() const { return replay_.frame(); }

    /// The tape's next tick, and the edits that were made after it.
    void step();
    /// Goes to the nearest checkpoint that is no later than `frame`, unless going on from here is as short a way.
    void approach(int frame);
    /// Goes there in any case.
    void go_back(int frame);

    // These change what lies ahead.

    /// Ends the tape's input here, and adds a tick with this.
    void record(std::span<const InputEvent> events);
    /// To be made by `Replay::make_edits`. No other edit may lie ahead.
    void add_edit(Amendment amendment);
    /// Takes those off the tape that have not been made, and returns them.
    std::vector<Tape::Edit> drop_edits_ahead();

private:
    void keep_checkpoint();
    void drop_checkpoints_ahead();

    Project project_;
    Tape tape_;
    Replay replay_{project_, tape_};
    /// By tick; the first is at 0.
    std::map<int, Replay::Checkpoint> checkpoints_;
    int spacing_ = 2 * ticks_per_second;
};

} // namespace pinwheel
