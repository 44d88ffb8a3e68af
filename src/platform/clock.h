#pragma once

namespace pinwheel {

/// Seconds since some moment in the past. It never goes back, whatever is done to the calendar clock.
double monotonic_seconds();

/// Returns at once for a time that is not positive.
void sleep_seconds(double seconds);

} // namespace pinwheel
