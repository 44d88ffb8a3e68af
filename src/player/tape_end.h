#pragma once

#include "sim/input/tape.h"

namespace pinwheel {

/// A replay stops where its game is won or lost, unless the tape has more to do. This gives the tape's last tick an
/// event that changes nothing. `last` is the input as of that tick.
inline void play_to_the_end(Tape& tape, const Input& last) {
    if (tape.frames > 0 && (tape.events.empty() || tape.events.back().frame < tape.frames)) {
        tape.events.push_back({tape.frames, {.type = InputEvent::Type::pointer, .point = last.pointer}});
    }
}

} // namespace pinwheel
