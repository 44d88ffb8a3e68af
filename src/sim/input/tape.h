// A tape is a seed and all that came from outside, tick by tick. With a project, that is the whole of a play.
#pragma once

#include "model/edit/amendment.h"
#include "sim/input/input.h"
#include "sim/value_store.h"

namespace pinwheel {

constexpr int max_frames = 2'000'000'000;
/// The largest whole number that JSON carries exactly.
constexpr std::uint64_t max_seed = (std::uint64_t{1} << 53) - 1;

struct Tape {
    struct Event {
        /// It applies before this tick.
        int frame = 1;
        InputEvent input;
    };

    /// What changed in the project, or was done to the game from outside.
    struct Edit {
        /// It applies before this tick, and before that tick's input.
        int frame = 1;
        Amendment amendment;
        int line = 0;
    };

    /// An entry of `expect`. Its keys are checked against the world after the tick.
    struct Expectation {
        int frame = 0;
        Json claims;
    };

    std::string file;
    std::uint64_t seed = 1;
    /// As stated, or else the last tick that an event or expectation names.
    int frames = 0;
    /// Where the play begins, if not in the project's start scene.
    std::string scene{};
    /// Applied before the game is loaded: the files that the edits change, as they were then.
    Amendment files{};
    /// All in order of ticks.
    std::vector<Event> events;
    std::vector<Edit> edits{};
    std::vector<Expectation> expectations;
    /// The saved game, as the play found it.
    ValueStore saved{};
};

/// Notes every mistake in `problems`. The tape is only good if none of those is an error.
Tape read_tape(std::string_view text, const std::string& file, std::span<const Action> actions, Problems& problems);

/// The canonical text of a tape, and of a tape's JSON.
std::string write_tape(const Tape& tape, std::span<const Action> actions);
std::string write_tape_document(Json document);

} // namespace pinwheel
