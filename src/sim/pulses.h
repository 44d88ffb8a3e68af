// What logic has set going and not finished: flows that wait, and messages on their way.
#pragma once

#include "sim/slot.h"

namespace pinwheel {

/// Keys come from the ids of nodes rather than from places in the code, so a flow outlasts edits to its graph.
struct SavedValue {
    std::uint64_t key;
    Kind kind;
    Slot value;
};

struct Wait {
    /// The behaviour's own object.
    Entity self;
    /// Where it goes on, and in which tick.
    std::uint64_t key;
    std::int64_t due;
    /// Its part of `Waits::values`.
    std::uint32_t first_value;
    std::uint32_t value_count;
};

struct Waits {
    static constexpr std::size_t max_flows = 200'000;
    static constexpr std::size_t max_values = 10'000'000;

    /// In the order in which they go on, when several are due.
    std::vector<Wait> flows;
    std::vector<SavedValue> values;

    std::span<const SavedValue> values_of(const Wait& wait) const {
        return std::span(values).subspan(wait.first_value, wait.value_count);
    }

    void clear() {
        flows.clear();
        values.clear();
    }
};

struct Message {
    static constexpr std::size_t max_a_tick = 100'000;

    /// None for everyone.
    Entity target;
    Entity sender;
    Symbol name;
    Kind kind;
    Slot value;
    /// Its target is one behaviour, which had not started when it was first delivered.
    bool was_held = false;
};

} // namespace pinwheel
