#pragma once

#include "base/hash.h"
#include "sim/slot.h"

#include <vector>

namespace pinwheel {

/// The state of every instance of one behaviour asset: a row each, in order of creation, stored by column.
struct BehaviorGroup {
    /// Bits of `flags`. An instance takes events when they are exactly `started`.
    static constexpr std::uint8_t starting = 1;
    static constexpr std::uint8_t started = 2;
    static constexpr std::uint8_t asleep = 4;
    static constexpr std::uint8_t failed = 8;

    struct Variable {
        Symbol name;
        Kind kind;
        std::vector<Slot> values;
        /// What the behaviour remembers of a state machine. These come after those that it declares, and start as 0.
        bool is_hidden = false;
    };

    Symbol asset = Symbol::empty;
    std::vector<Variable> variables;

    std::vector<Entity> selves;
    /// The parent, or the behaviour itself if it has none.
    std::vector<Entity> owners;
    std::vector<std::uint8_t> flags;
    std::vector<Random> random;
    /// The ticks that the instance's timers have run for.
    std::vector<std::uint32_t> ages;

    std::uint32_t size() const { return static_cast<std::uint32_t>(selves.size()); }

    void set_flag(std::uint32_t row, std::uint8_t flag, bool on) {
        flags[row] = static_cast<std::uint8_t>(on ? flags[row] | flag : flags[row] & ~flag);
    }

    template <typename Visit>
    void each_column(Visit visit) {
        visit(selves);
        visit(owners);
        visit(flags);
        visit(random);
        visit(ages);
        for (Variable& variable : variables) {
            visit(variable.values);
        }
    }
};

} // namespace pinwheel
