// What a game's graphs do, for whoever watches. Only the nodes that are watched get code for it.
#pragma once

#include "sim/world.h"

#include <map>
#include <set>

namespace pinwheel {

/// A node, by its asset's path and its id.
using NodeName = std::pair<std::string, std::string>;

struct Watch {
    /// The graph of which everything is noted; empty for none.
    std::string graph;
    std::set<NodeName> breakpoints;

    bool operator==(const Watch&) const = default;
};

class Trace {
public:
    enum class Of : std::uint8_t { node, exit, output };

    /// A bead travels along a wire for this many ticks, and the next sets out no sooner than half as many later.
    static constexpr std::int64_t bead_ticks = 18;

    struct Mark {
        /// How often the node has run, the exit was taken, or the output was read; and the last tick of that.
        std::uint64_t count = 0;
        std::int64_t tick = 0;
        /// When the last two beads set out; 0 for none.
        std::array<std::int64_t, 2> beads{};
        /// An output's latest value, as of the end of the last tick.
        std::string text{};

        Kind kind = Kind::number;
        Slot value = 0;
        bool is_pending = false;
        const NodeName* breakpoint = nullptr;
    };

    const Watch& watch() const { return watch_; }
    /// The programs must be compiled again after this.
    void set_watch(Watch watch);
    /// The behaviour's object that is followed; none for all.
    Entity instance;

    /// For ticks that are tried and taken back, and for those on the way to another.
    enum class Mode : std::uint8_t { all, nothing, no_breakpoints };
    Mode mode = Mode::all;
    /// As if nothing had happened yet.
    void forget();

    /// Null if it has not happened.
    const Mark* find(const NodeName& node, Of what, std::string_view port = {}) const;
    /// The first breakpoint that was reached since the last call. Until then, the marks stay as they were at it.
    std::optional<NodeName> take_hit();
    bool has_hit() const { return hit_.has_value(); }

    /// For the compiler: null if nothing is to be noted there.
    Mark* mark(const NodeName& node, Of what, std::string_view port = {});
    /// For the VM.
    void note(const World& world, Mark& mark, Entity self, Slot value);
    /// After a tick's logic, while the values' objects and texts are still there.
    void settle(const World& world);

private:
    Watch watch_;
    std::map<std::tuple<NodeName, Of, std::string>, Mark> marks_;
    std::vector<Mark*> pending_;
    std::optional<NodeName> hit_;
};

} // namespace pinwheel
