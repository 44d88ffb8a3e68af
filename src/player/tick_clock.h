#pragma once

#include <optional>

namespace pinwheel {

/// Turns passing time into whole ticks.
class TickClock {
public:
    /// After a stall, the time beyond this many ticks is let go rather than raced after.
    static constexpr int max_ticks_a_frame = 5;

    /// The ticks that have fallen due by `now`, which is in seconds from any origin.
    int advance(double now);

    /// Game seconds to a real one.
    double speed = 1;

    /// The time until the next `advance` does not count.
    void skip() { last_.reset(); }

    /// How far the next tick has come, from 0 up to 1.
    double blend() const { return owed_; }

private:
    std::optional<double> last_;
    double owed_ = 0;
};

} // namespace pinwheel
