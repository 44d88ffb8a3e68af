#pragma once

#include <cstdlib>

namespace pinwheel {

/// `./test --long` runs these tests at their full length.
inline int length(int brief, int full) {
    return std::getenv("PINWHEEL_LONG") != nullptr ? full : brief;
}

} // namespace pinwheel
