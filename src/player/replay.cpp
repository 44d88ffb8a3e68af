#include "player/replay.h"

#include "player/expectation.h"

#include <algorithm>

namespace pinwheel {

Replay::Replay(const Project& project, const Tape& tape, VmMode mode) : tape_(tape), game_(project, tape.seed, mode) {}

bool Replay::has_ended_early() const {
    return game_.world().state != GameState::running && (tape_.events.empty() || tape_.events.back().frame <= frame());
}

bool Replay::is_over() const {
    return frame() >= tape_.frames || has_ended_early();
}

void Replay::step() {
    events_.clear();
    for (const Tape::Event& event : std::ranges::equal_range(tape_.events, frame() + 1, {}, &Tape::Event::frame)) {
        events_.push_back(event.input);
    }
    game_.tick(events_);
}

Problems Replay::check_expectations() const {
    const int last = has_ended_early() ? tape_.frames : frame();
    Problems failures;
    for (auto due = std::ranges::lower_bound(tape_.expectations, frame(), {}, &Tape::Expectation::frame);
         due != tape_.expectations.end() && due->frame <= last; ++due) {
        for (std::string& failure : unmet_claims(game_.world(), due->claims)) {
            const std::string when = due->frame == frame() ? "at tick " : "when the game ended at tick ";
            failures.push_back({when + std::to_string(frame()) + ", " + failure, tape_.file, due->claims.line()});
        }
    }
    return failures;
}

} // namespace pinwheel
