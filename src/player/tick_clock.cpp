#include "player/tick_clock.h"

#include "sim/world.h"

#include <algorithm>

namespace pinwheel {

int TickClock::advance(double now) {
    owed_ += std::clamp<double>((now - last_.value_or(now)) * speed * ticks_per_second, 0, max_ticks_a_frame);
    last_ = now;
    const auto due = static_cast<int>(owed_);
    owed_ -= due;
    return due;
}

} // namespace pinwheel
