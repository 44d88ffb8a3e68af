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

    static constexpr std::size_t max_pairs = 1'000'000;

    /// The indices of every two rectangles for which `Rect::overlaps` holds, with `a < b`, sorted by `a` and then `b`.
    /// One that is inside out or holds a NaN meets nothing. The result is valid until the next call. Where there
    /// are more than `max_pairs`, the search is given up, and the result is some of them: still more than that.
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

    /// The runs of `banded_` that a rectangle's top and bottom belong to.
    struct Runs {
        std::uint32_t upper;
        std::uint32_t lower;
    };

    struct Census;
    struct Level;

    void compare_all(std::span<const Rect> rects);
    Census measure(std::span<const Rect> rects);
    void fill_bands(const Level& level);
    void sweep_bands(std::span<const Rect> rects);
    void scan(const Entry& entry, std::span<const Entry> to_its_right, std::span<const Rect> rects);
    void sort_pairs();

    /// By index.
    std::vector<Rows> rows_;
    std::vector<Runs> runs_;

    std::vector<Entry> by_left_;
    /// Two runs for each band: its residents and its guests, each ordered by `left`.
    std::vector<Entry> banded_;
    std::vector<std::uint32_t> run_ends_;

    std::vector<Pair> pairs_;
    std::vector<Pair> spare_pairs_;
};

} // namespace pinwheel
