// Finds which of many rectangles overlap.
//
// The plane is cut into horizontal bands, and each band is swept from left to right, so widths and horizontal spread
// cost nothing. No one band height suits all rectangles, so they are sorted into levels by height, each with bands a
// few times taller than its own residents. A rectangle also visits the levels of taller ones as a guest, where it is
// tested against residents only.
#pragma once

#include "base/vector.h"

#include <bit>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace pinwheel {

/// Holds only scratch memory, so that a steady tick allocates nothing. It need not be part of a checkpoint.
class BroadPhase {
public:
    struct Pair {
        std::uint32_t a = 0;
        std::uint32_t b = 0;

        auto operator<=>(const Pair&) const = default;
    };

    /// The indices of every two rectangles for which `Rect::overlaps` holds, with `a < b`, sorted by `a` and then `b`.
    /// One that is inside out or holds a NaN meets nothing. The result is valid until the next call.
    std::span<const Pair> find_pairs(std::span<const Rect> rects);

private:
    /// A rectangle, or its part in one band. `left` and `right` are rounded, but keep their order.
    struct Entry {
        std::uint32_t left;
        std::uint32_t right;
        /// The rectangle's index, and a flag in the highest bit.
        std::uint32_t tag;
    };

    /// A rectangle's vertical range on the lattice.
    struct Rows {
        std::int64_t top;
        std::int64_t bottom;

        int height_class() const { return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(bottom - top))); }
    };

    struct Level;

    void compare_all(std::span<const Rect> rects);
    void compare_in_bands(std::span<const Rect> rects);
    void sort_by_left();
    void fill_bands(const Level& level);
    void sweep_among_residents(std::span<const Entry> band, std::span<const Rect> rects);
    void sweep_with_guests(std::span<const Entry> residents, std::span<const Entry> guests, std::span<const Rect> rects);
    void scan(const Entry& entry, std::span<const Entry> to_its_right, std::span<const Rect> rects);

    /// By index.
    std::vector<Rows> rows_;
    std::vector<Entry> by_left_;
    /// For each band its residents and then its guests, each run ordered by `left`.
    std::vector<Entry> banded_;
    std::vector<std::uint32_t> run_ends_;
    std::vector<Pair> pairs_;
};

} // namespace pinwheel
