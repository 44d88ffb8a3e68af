#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace pinwheel {

/// A stable sort in linear time, by a 32-bit `key(item)`. It may swap the memory of `items` and `scratch`.
template <typename T, typename Key>
void radix_sort(std::vector<T>& items, std::vector<T>& scratch, Key key) {
    constexpr int digit_bits = 11;
    constexpr std::uint32_t digit_mask = (1U << digit_bits) - 1;
    using Places = std::array<std::uint32_t, digit_mask + 1>;
    if (items.empty()) {
        return;
    }

    std::array<Places, 3> digits{};
    for (const T& item : items) {
        const std::uint32_t bits = key(item);
        ++digits[0][bits & digit_mask];
        ++digits[1][bits >> digit_bits & digit_mask];
        ++digits[2][bits >> 2 * digit_bits];
    }

    scratch.resize(items.size());
    int shift = 0;
    for (Places& places : digits) {
        const bool all_alike = places[key(items.front()) >> shift & digit_mask] == items.size();
        if (!all_alike) {
            std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
            for (const T& item : items) {
                scratch[places[key(item) >> shift & digit_mask]++] = item;
            }
            std::swap(items, scratch);
        }
        shift += digit_bits;
    }
}

} // namespace pinwheel
