#pragma once

#include "player/opened.h"
#include "player/peek.h"
#include "player/timeline/recording.h"

namespace pinwheel {

class PlayMonitor;

/// What `pinwheel play` tells a window.
struct PlayHooks {
    /// The PATH that was opened, which is watched for changes; empty for an exported game.
    std::string path;
    /// Empty but for its seed, for a new play. With no seed, each play gets another.
    Tape tape;
    bool has_seed = false;
    /// Where the saved game is kept. With none, the play has the tape's, and keeps nothing.
    std::string saved_game{};
    /// Is told what is wrong with that.
    std::function<void(const Problems&)> warn{};
    /// After each frame's ticks, with their runtime errors and with what is wrong in the files that have just changed.
    std::function<void(Recording&, const Problems& errors, const Problems& objections)> after_frame;
    /// If given, it is called after that, with all the reasons why files are held back from the game.
    std::function<void(const Recording&, const Problems& objections, const DrawPicture&)> onlooker{};
    std::function<void(Recording&)> at_end;
    /// If these are given, Tab calls the first and closes the window, and F2 calls the second.
    std::function<void()> to_editor{};
    std::function<void()> save_log{};
    /// If not empty, the profiler runs from the start, and its history is written there at the end.
    std::string trace{};
    PlayMonitor* monitor = nullptr;
};

} // namespace pinwheel
