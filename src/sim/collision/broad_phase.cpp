#include "sim/collision/broad_phase.h"

#include "base/bug.h"
#include "sim/collision/lattice.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace pinwheel {
namespace {

/// Up to here, comparing every pair is quicker than setting up the bands.
constexpr std::size_t few_rects = 48;

/// A level takes heights that differ by up to a factor of 2^3.
constexpr int classes_per_level = 3;
constexpr int height_classes = 64;

/// Marks the lower part of a rectangle that lies in two bands.
constexpr std::uint32_t continued = 1U << 31;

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
    /// A power of two. Bands this far apart share their storage, so empty space costs nothing.
    std::uint32_t band_count = 0;

    /// Bands are more than twice as tall as any resident, so nothing lies in more than two.
    int shift() const { return std::min(highest + 1, 62); }
    std::uint32_t band_at(std::int64_t row) const { return static_cast<std::uint32_t>(row >> shift()) & (band_count - 1); }
};

std::span<const BroadPhase::Pair> BroadPhase::find_pairs(std::span<const Rect> rects) {
    PINWHEEL_ASSERT(rects.size() < continued);
    pairs_.clear();
    if (rects.size() <= few_rects) {
        compare_all(rects);
    } else {
        compare_in_bands(rects);
        std::ranges::sort(pairs_, {}, [](Pair pair) { return std::uint64_t{pair.a} << 32 | pair.b; });
    }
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

void BroadPhase::compare_in_bands(std::span<const Rect> rects) {
    std::array<std::uint32_t, height_classes> population{};
    Rows all{to_lattice(0x1p60), to_lattice(-0x1p60)};
    rows_.resize(rects.size());
    by_left_.resize(rects.size());
    std::size_t proper = 0;
    for (std::uint32_t index = 0; index < rects.size(); ++index) {
        const Rect& rect = rects[index];
        if (is_proper(rect)) {
            const Rows rows{to_lattice(rect.min.y), to_lattice(rect.max.y)};
            rows_[index] = rows;
            all = {std::min(all.top, rows.top), std::max(all.bottom, rows.bottom)};
            ++population[static_cast<std::size_t>(rows.height_class())];
            by_left_[proper++] = {sort_key(rect.min.x), sort_key(rect.max.x), index};
        }
    }
    by_left_.resize(proper);
    sort_by_left();

    const auto count = [&](int height_class) { return population[static_cast<std::size_t>(height_class)]; };
    for (int lowest = 0; lowest + classes_per_level <= height_classes; ++lowest) {
        if (count(lowest) == 0) {
            continue;
        }
        Level level{.lowest = lowest};
        std::int64_t residents = 0;
        for (int height_class = lowest; height_class < lowest + classes_per_level; ++height_class) {
            residents += count(height_class);
            level.highest = count(height_class) != 0 ? height_class : level.highest;
        }
        // At least four, or a band would share storage with the neighbours of a rectangle's own two.
        const std::int64_t spanned = ((all.bottom - all.top) >> level.shift()) + 2;
        level.band_count = std::bit_ceil(static_cast<std::uint32_t>(std::max<std::int64_t>(4, std::min(spanned, residents + 32))));
        fill_bands(level);

        const std::span<const Entry> entries = banded_;
        std::uint32_t begin = 0;
        for (std::size_t run = 0; run < run_ends_.size(); run += 2) {
            const std::uint32_t middle = run_ends_[run];
            const std::uint32_t end = run_ends_[run + 1];
            sweep_among_residents(entries.subspan(begin, middle - begin), rects);
            sweep_with_guests(entries.subspan(begin, middle - begin), entries.subspan(middle, end - middle), rects);
            begin = end;
        }
        lowest = level.highest;
    }
}

/// A radix sort: linear, and stable.
void BroadPhase::sort_by_left() {
    constexpr std::size_t digit_bits = 11;
    constexpr std::size_t digits = 3;
    const auto digit_of = [](const Entry& entry, std::size_t digit) {
        return entry.left >> (digit * digit_bits) & ((1U << digit_bits) - 1);
    };
    std::array<std::array<std::uint32_t, 1U << digit_bits>, digits> places{};
    for (const Entry& entry : by_left_) {
        ++places[0][digit_of(entry, 0)];
        ++places[1][digit_of(entry, 1)];
        ++places[2][digit_of(entry, 2)];
    }
    banded_.resize(by_left_.size());
    for (std::size_t digit = 0; digit < digits; ++digit) {
        std::exclusive_scan(places[digit].begin(), places[digit].end(), places[digit].begin(), 0U);
        for (const Entry& entry : by_left_) {
            banded_[places[digit][digit_of(entry, digit)]++] = entry;
        }
        std::swap(by_left_, banded_);
    }
}

/// A counting sort by band, which keeps the order from left to right.
void BroadPhase::fill_bands(const Level& level) {
    // `place(run, entry, wanted)` is called for both bands, because whether there is a second is too random to predict.
    const auto each_part = [&, level](auto place) {
        for (const Entry& entry : by_left_) {
            const Rows rows = rows_[entry.tag];
            const int height_class = rows.height_class();
            if (height_class <= level.highest) {
                const std::uint32_t guest = height_class < level.lowest ? 1 : 0;
                const std::uint32_t upper = level.band_at(rows.top);
                const std::uint32_t lower = level.band_at(rows.bottom);
                place(2 * upper + guest, entry, true);
                place(2 * lower + guest, Entry{entry.left, entry.right, entry.tag | continued}, lower != upper);
            }
        }
    };
    run_ends_.assign(2 * std::size_t{level.band_count}, 0);
    each_part([&](std::uint32_t run, const Entry&, bool wanted) { run_ends_[run] += wanted ? 1 : 0; });
    const std::uint32_t total = std::reduce(run_ends_.begin(), run_ends_.end());
    std::exclusive_scan(run_ends_.begin(), run_ends_.end(), run_ends_.begin(), 0U);
    banded_.resize(total + 1);
    each_part([&](std::uint32_t run, const Entry& entry, bool wanted) {
        const std::uint32_t place = run_ends_[run];
        banded_[wanted ? place : total] = entry;
        run_ends_[run] = place + (wanted ? 1 : 0);
    });
}

void BroadPhase::sweep_among_residents(std::span<const Entry> band, std::span<const Rect> rects) {
    for (std::size_t next = 1; next < band.size(); ++next) {
        if (band[next].left <= band[next - 1].right) {
            scan(band[next - 1], band.subspan(next), rects);
        }
    }
}

void BroadPhase::sweep_with_guests(std::span<const Entry> residents, std::span<const Entry> guests,
                                   std::span<const Rect> rects) {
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

void BroadPhase::scan(const Entry& entry, std::span<const Entry> to_its_right, std::span<const Rect> rects) {
    const std::uint32_t a = entry.tag & ~continued;
    for (const Entry& other : to_its_right) {
        if (other.left > entry.right) {
            break;
        }
        // Two that both continue from the band above have met there.
        const std::uint32_t b = other.tag & ~continued;
        if ((entry.tag & other.tag & continued) == 0 && rects[a].overlaps(rects[b])) {
            pairs_.push_back({std::min(a, b), std::max(a, b)});
        }
    }
}

} // namespace pinwheel
