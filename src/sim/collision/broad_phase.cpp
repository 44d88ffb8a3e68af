#include "sim/collision/broad_phase.h"

#include "base/bug.h"
#include "sim/collision/lattice.h"
#include "sim/collision/radix_sort.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pinwheel {
namespace {

/// Up to these counts the plain method is quicker than setting up the linear one.
constexpr std::size_t few_rects = 64;
constexpr std::size_t few_pairs = 256;

/// A height class is a number of bits, so the residents of a level differ in height by less than a factor of 8.
constexpr int classes_per_level = 3;
constexpr int height_classes = 64;

/// In a tag: the lower part of a rectangle that lies in two bands.
constexpr std::uint32_t continued = 1U << 31;

/// For a rectangle that has no part in a level.
constexpr std::uint32_t no_run = 0xffffffff;

/// A whole number that is ordered as the coordinate is, up to ties.
std::uint32_t sort_key(double coordinate) {
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(coordinate));
    return bits ^ ((0U - (bits >> 31)) | 1U << 31);
}

} // namespace

struct BroadPhase::Level {
    /// The residents' height classes. Lower ones are guests.
    int lowest = 0;
    int highest = 0;
    /// A power of two. Bands this far apart share their runs, so that empty space costs nothing.
    std::uint32_t band_count = 0;

    /// Bands are at least twice as tall as any resident, so nothing lies in more than two.
    int shift() const { return highest + 1; }
    std::uint32_t band_at(std::int64_t row) const {
        return static_cast<std::uint32_t>(row >> shift()) & (band_count - 1);
    }
};

struct BroadPhase::Census {
    std::array<std::uint32_t, height_classes> by_height_class{};
    /// Around all rectangles, and inside out while there are none.
    Rows all{lattice_limit, -lattice_limit};

    Level level_from(int lowest) const {
        Level level{.lowest = lowest};
        std::int64_t residents = 0;
        for (int height_class = lowest; height_class < lowest + classes_per_level; ++height_class) {
            if (by_height_class[height_class] != 0) {
                residents += by_height_class[height_class];
                level.highest = height_class;
            }
        }
        // At least four, or two rectangles could meet in both of their bands with their parts the other way round.
        const std::int64_t spanned = ((all.bottom - all.top) >> level.shift()) + 4;
        level.band_count = std::bit_ceil(static_cast<std::uint32_t>(std::min(spanned, residents + 32)));
        return level;
    }
};

std::span<const BroadPhase::Pair> BroadPhase::find_pairs(std::span<const Rect> rects) {
    PINWHEEL_ASSERT(rects.size() < continued / 4);
    pairs_.clear();
    if (rects.size() <= few_rects) {
        compare_all(rects);
        return pairs_;
    }

    const Census census = measure(rects);
    radix_sort(by_left_, banded_, [](const Entry& entry) { return entry.left; });
    for (int height_class = 0; height_class < height_classes; ++height_class) {
        if (census.by_height_class[height_class] != 0) {
            const Level level = census.level_from(height_class);
            fill_bands(level);
            sweep_bands(rects);
            height_class = level.highest;
        }
    }
    sort_pairs();
    return pairs_;
}

void BroadPhase::compare_all(std::span<const Rect> rects) {
    for (std::uint32_t a = 0; a < rects.size(); ++a) {
        for (std::uint32_t b = a + 1; b < rects.size(); ++b) {
            if (rects[a].overlaps(rects[b]) && is_proper(rects[a]) && is_proper(rects[b])) {
                pairs_.push_back({a, b});
            }
        }
    }
}

BroadPhase::Census BroadPhase::measure(std::span<const Rect> rects) {
    // Inside out, which puts it above every level.
    constexpr Rows nowhere{1, 0};
    Census census;
    Rows all = census.all;
    rows_.resize(rects.size());
    by_left_.resize(rects.size());
    std::size_t proper = 0;
    for (std::uint32_t index = 0; index < rects.size(); ++index) {
        const Rect& rect = rects[index];
        if (!is_proper(rect)) {
            rows_[index] = nowhere;
            continue;
        }
        const Rows rows{to_lattice(rect.min.y), to_lattice(rect.max.y)};
        rows_[index] = rows;
        by_left_[proper++] = {sort_key(rect.min.x), sort_key(rect.max.x), index};
        all = {std::min(all.top, rows.top), std::max(all.bottom, rows.bottom)};
        ++census.by_height_class[rows.height_class()];
    }
    by_left_.resize(proper);
    census.all = all;
    return census;
}

/// A counting sort, which keeps the order from left to right. Whether a rectangle reaches a second band is too random
/// to branch on, so both parts are always written.
void BroadPhase::fill_bands(const Level& level) {
    runs_.resize(rows_.size());
    run_ends_.assign(2 * std::size_t{level.band_count}, 0);
    std::ranges::transform(rows_, runs_.begin(), [level, sizes = std::span(run_ends_)](Rows rows) {
        const int height_class = rows.height_class();
        if (height_class > level.highest) {
            return Runs{no_run, no_run};
        }
        const std::uint32_t guest = height_class < level.lowest ? 1 : 0;
        const Runs runs{2 * level.band_at(rows.top) + guest, 2 * level.band_at(rows.bottom) + guest};
        sizes[runs.upper] += runs.upper != runs.lower ? 1 : 0;
        sizes[runs.lower] += 1;
        return runs;
    });

    banded_.resize(std::reduce(run_ends_.begin(), run_ends_.end()));
    std::exclusive_scan(run_ends_.begin(), run_ends_.end(), run_ends_.begin(), 0U);
    for (const Entry entry : by_left_) {
        const Runs runs = runs_[entry.tag];
        if (runs.upper != no_run) {
            const std::uint32_t upper = run_ends_[runs.upper];
            const std::uint32_t lower = run_ends_[runs.lower];
            run_ends_[runs.upper] = upper + 1;
            run_ends_[runs.lower] = lower + 1;
            // Within one band both go to the same place, where the upper part stays.
            banded_[lower] = {entry.left, entry.right, entry.tag | continued};
            banded_[upper] = entry;
        }
    }
}

void BroadPhase::sweep_bands(std::span<const Rect> rects) {
    const Entry* const entries = banded_.data();
    std::uint32_t begin = 0;
    for (std::size_t run = 0; run < run_ends_.size(); run += 2) {
        std::span residents(entries + begin, entries + run_ends_[run]);
        std::span guests(entries + run_ends_[run], entries + run_ends_[run + 1]);
        begin = run_ends_[run + 1];

        for (std::size_t next = 1; next < residents.size(); ++next) {
            if (residents[next].left <= residents[next - 1].right) {
                scan(residents[next - 1], residents.subspan(next), rects);
            }
        }
        while (!residents.empty() && !guests.empty()) {
            if (residents.front().left <= guests.front().left) {
                scan(residents.front(), guests, rects);
                residents = residents.subspan(1);
            } else {
                scan(guests.front(), residents, rects);
                guests = guests.subspan(1);
            }
        }
    }
}

void BroadPhase::scan(const Entry& entry, std::span<const Entry> to_its_right, std::span<const Rect> rects) {
    if (pairs_.size() > max_pairs) {
        return;
    }
    const std::uint32_t a = entry.tag & ~continued;
    for (const Entry& other : to_its_right) {
        if (other.left > entry.right) {
            break;
        }
        // Two that both continue from the band above have met there.
        if ((entry.tag & other.tag & continued) == 0) {
            const std::uint32_t b = other.tag & ~continued;
            if (rects[a].overlaps(rects[b])) {
                pairs_.push_back({std::min(a, b), std::max(a, b)});
            }
        }
    }
}

void BroadPhase::sort_pairs() {
    if (pairs_.size() <= few_pairs) {
        std::ranges::sort(pairs_);
    } else {
        radix_sort(pairs_, spare_pairs_, [](Pair pair) { return pair.b; });
        radix_sort(pairs_, spare_pairs_, [](Pair pair) { return pair.a; });
    }
}

} // namespace pinwheel
