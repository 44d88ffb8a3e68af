// Runs a world's scripts. Its Lua state is made when the first one starts, and ends with the scene.
#pragma once

#include "logic/scripts.h"

#include <set>

namespace pinwheel {

namespace lua {
struct Runtime;
struct Checkpoint;
} // namespace lua

class ScriptRunner final : public Scripts {
public:
    /// The Lua heap and all that waits in it. Null while no script has run.
    using Checkpoint = std::shared_ptr<const lua::Checkpoint>;

    explicit ScriptRunner(World& world);
    ScriptRunner(const ScriptRunner&) = delete;
    ScriptRunner& operator=(const ScriptRunner&) = delete;
    ~ScriptRunner() override;

    /// Before anything else in a tick.
    void begin_tick();

    void start(std::uint32_t group) override;
    bool handles(std::uint32_t group, Event event) override;
    void tell_all(std::uint32_t group, Event event, std::span<const Argument> arguments) override;
    void tell(Instance instance, Event event, std::span<const Argument> arguments) override;

    // Each of these follows the same phase of the behaviours.
    void run_timers();
    void deliver_to_closures(std::span<const ContactEvent> events);
    void update_closures();

    /// Between ticks, once the project has the new text of these scripts and the world their new variables. Their
    /// functions are replaced, and so are those of the scripts that require them. Returns false if the game can only
    /// get the change by being played again: old closures are still about, or the script built the world.
    bool swap(const std::set<std::string>& paths);
    /// Between ticks, after behaviours may have been moved to other owners.
    void refresh_owners();

    /// Between ticks. A checkpoint is good for this runner alone, together with one of its world.
    Checkpoint checkpoint() const;
    void restore(const Checkpoint& checkpoint);
    /// What a checkpoint takes, roughly.
    std::size_t bytes() const;

    /// The errors since the last call. Each switched a behaviour off; a line is reported only once.
    Problems take_errors();

private:
    std::unique_ptr<lua::Runtime> runtime_;
};

} // namespace pinwheel
