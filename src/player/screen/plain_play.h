#pragma once

#include "player/screen/live_game.h"
#include "sim/input/tape.h"

namespace pinwheel {

/// A live game as it is exported: it keeps its tape, but nothing edits it and it cannot go back.
class PlainPlay final : public LiveGame {
public:
    PlainPlay(Project project, std::uint64_t seed, const ValueStore& saved = {})
        : project_(std::move(project)), game_(project_, seed, VmMode::fastest, Systems::all, {}, saved),
          tape_{.seed = seed, .saved = saved} {}

    Game& game() override { return game_; }

    /// The text of the tape so far, which expects the world's hash at its end.
    std::string tape_text() const;

private:
    Problems tick(std::span<const InputEvent> events) override;

    Project project_;
    Game game_;
    Tape tape_;
};

} // namespace pinwheel
