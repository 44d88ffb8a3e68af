// Runs a handler for one instance at a time. This mode can run anything, and defines what the other must give.
#pragma once

#include "logic/vm/effects.h"

namespace pinwheel {

/// In instructions that loops repeat. They are counted, never timed, so a runaway stops at the same place everywhere.
constexpr std::int64_t max_steps_a_pulse = 2'000'000;
constexpr std::int64_t max_steps_a_tick = 100'000'000;

class SingleVm {
public:
    explicit SingleVm(const Handler& handler);

    /// One pulse, with `event` as the event's outputs. Takes what it uses from `steps_left`, the tick's budget.
    std::optional<Fault> run(Call& call, Instance instance, std::span<const Slot> event, std::int64_t& steps_left);
    /// The rest of a pulse that has waited.
    std::optional<Fault> resume(Call& call, Instance instance, std::uint32_t at, std::span<const SavedValue> saved,
                                std::int64_t& steps_left);

private:
    std::optional<Fault> run_from(std::uint32_t start, Call& call, Instance instance, std::int64_t& steps_left);
    /// False if there is no room.
    bool save(World& world, const Instruction& later) const;

    const Handler* handler_;
    /// The handler's, with quicker instructions for positions.
    std::vector<Instruction> code_;
    bool reaches_owner_position_ = false;
    std::vector<Slot> registers_;
};

} // namespace pinwheel
