#include "platform/clock.h"

#include <SDL3/SDL_timer.h>

namespace pinwheel {

double monotonic_seconds() {
    return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
}

void sleep_seconds(double seconds) {
    if (seconds > 0) {
        SDL_DelayNS(static_cast<Uint64>(seconds * 1e9));
    }
}

} // namespace pinwheel
