// A game played from a tape, with no clock and no devices.
#pragma once

#include "player/game.h"
#include "sim/input/tape.h"

namespace pinwheel {

class Replay {
public:
    /// Both must outlive it.
    Replay(const Project& project, const Tape& tape, VmMode mode = VmMode::fastest);

    Game& game() { return game_; }
    World& world() { return game_.world(); }
    int frame() const { return static_cast<int>(game_.world().tick); }

    /// The tape has run out, or the game has ended and the tape has nothing more to do.
    bool is_over() const;
    /// The next tick. It follows the world's own count, so the world may have been restored in between.
    void step();

    /// The failures among the expectations that are due now. Once the game has ended, all later ones are.
    Problems check_expectations() const;

private:
    bool has_ended_early() const;

    const Tape& tape_;
    Game game_;
    std::vector<InputEvent> events_;
};

} // namespace pinwheel
