#pragma once

#include <cstddef>
#include <utility>

namespace pinwheel {

/// A number from 1 up that is not taken, right after one that is. Doubling and then halving finds the end of a long
/// run of numbered names without trying each.
template <typename IsTaken>
std::size_t free_number(IsTaken is_taken) {
    std::size_t taken = 0;
    std::size_t free = 1;
    while (is_taken(free)) {
        taken = std::exchange(free, free * 2);
    }
    while (free - taken > 1) {
        const std::size_t middle = (taken + free) / 2;
        (is_taken(middle) ? taken : free) = middle;
    }
    return free;
}

} // namespace pinwheel
