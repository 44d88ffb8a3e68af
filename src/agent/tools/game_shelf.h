#pragma once

#include "player/reload/reloader.h"

#include <list>

namespace pinwheel::agent {

/// A game that stands still between calls.
class HeldGame {
public:
    HeldGame(const Project& project, Tape start);

    const std::string& handle() const { return handle_; }
    Recording& recording() { return recording_; }

    /// Offers it what has changed in the files, as a window would. Returns the paths of those.
    std::set<std::string> follow(const Project& files);
    /// Why some are held back.
    const Problems& objections() const { return reloader_.objections(); }

private:
    std::string handle_;
    Project files_;
    Recording recording_;
    Reloader reloader_;
};

class GameShelf {
public:
    static constexpr std::size_t most_games = 4;

    /// It may take the place of the one that has been left alone longest.
    HeldGame& start(const Project& project, Tape start);
    Result<HeldGame*> find(std::string_view handle);

private:
    /// The one that was used last comes first.
    std::list<HeldGame> games_;
};

} // namespace pinwheel::agent
