// What `run` and `step` have in common.
#pragma once

#include "agent/tools/tool.h"
#include "player/game.h"

namespace pinwheel::agent {

/// A tape of the arguments `input` and `until`, which becomes its one expectation.
Result<Tape> tape_of_input(const Json& arguments, std::span<const Action> actions);
/// Sets the `seed` and the `scene` that the arguments name.
Status set_start(Tape& tape, const Json& arguments, const Project& project);

/// The game's own log, and the probes that the arguments ask for, in order of ticks.
class PlayLog {
public:
    explicit PlayLog(const Json& arguments);

    /// A walker has no velocity, so what a probe reports is how far the last tick has moved it.
    void before_tick(const World& world);
    /// Takes the game's log lines.
    void after_tick(Game& game);
    /// Probes once more, and adds all to the reply.
    void finish(Game& game, ToolReply& reply);

private:
    void take_log(Game& game);
    void add_probes(const World& world);

    std::vector<std::string> names_;
    std::vector<std::string> properties_;
    std::int64_t every_;
    std::int64_t probed_at_ = -1;
    /// By serial, before the last tick.
    std::map<std::uint64_t, Vec3> places_;
    ToolReply lines_;
};

/// As in `tick 60, running, score 0, hash 9f2c61d07a5be413`.
std::string standing_of(const World& world);

} // namespace pinwheel::agent
