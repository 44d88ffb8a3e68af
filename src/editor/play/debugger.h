#pragma once

#include "player/game.h"

namespace pinwheel {

/// What the editor knows of the graphs in a game, beyond its trace. Breakpoints last as long as the project is open.
class Debugger {
public:
    const std::set<NodeName>& breakpoints() const { return breakpoints_; }
    void toggle_breakpoint(const NodeName& node);

    /// Before a game's ticks. `graph` is the path of the one in view, or empty.
    void prepare(Game& game, std::string graph) const { game.watch({std::move(graph), breakpoints_}); }
    /// After them. Returns the breakpoint that they have just reached, if any.
    std::optional<NodeName> take_hit(Game& game);
    /// The breakpoint that the game reached in its last tick; null if none.
    const NodeName* stop_in(const World& world) const { return stop_tick_ == world.tick ? &stop_ : nullptr; }

    /// The runtime errors of the latest play in a graph or script, until that is edited.
    Problems errors_in(const Asset& graph) const;
    void note_error(const Project& project, const Problem& error);
    void begin_play();

private:
    std::set<NodeName> breakpoints_;
    NodeName stop_;
    std::int64_t stop_tick_ = -1;
    /// Each with the revision that its asset had.
    std::vector<std::pair<Problem, std::uint64_t>> errors_;
};

/// The ids of the states of `machine` that `instance` is in; with none, that any behaviour is in.
std::set<std::string_view> current_states(const World& world, std::string_view machine, Entity instance);

} // namespace pinwheel
