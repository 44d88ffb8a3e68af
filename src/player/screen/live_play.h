#pragma once

#include "player/screen/live_game.h"
#include "player/timeline/recording.h"

namespace pinwheel {

/// A live game that is recorded, and so can go back.
class LivePlay final : public LiveGame {
public:
    /// If the tape has a length, it is played first, and the player takes over at its end.
    LivePlay(Project project, Tape tape) : recording_(std::move(project), std::move(tape)) {}

    Game& game() override { return recording_.game(); }
    Recording& recording() { return recording_; }
    const Recording& recording() const { return recording_; }

    /// Pauses at that tick. From there a step goes along the tape, and resuming plays on anew.
    void seek(int frame);

private:
    Problems tick(std::span<const InputEvent> events) override;
    bool is_new_tick() const override {
        return recording_.frame() == recording_.length() || !(follows_tape_ || paused());
    }

    Recording recording_;
    bool follows_tape_ = true;
};

} // namespace pinwheel
