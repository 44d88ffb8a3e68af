// The offsets and the names of tables are those of the OpenType specification.
#include "media/pair_kerning.h"

#include "media/byte_reader.h"

#include <bit>
#include <optional>

namespace pinwheel {
namespace {

/// The table that the offset stored at `field` points to.
ByteReader follow(ByteReader table, std::size_t field) {
    return table.from(table.u16(field));
}

/// Coverage and class tables share this form: runs of glyphs, each as its first, its last and a value.
std::optional<ByteReader> find_run(ByteReader table, std::size_t glyph) {
    for (std::size_t i = 0; i < table.u16(2); ++i) {
        const ByteReader run = table.from(4 + 6 * i);
        if (glyph >= run.u16(0) && glyph <= run.u16(2)) {
            return run;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> coverage_index(ByteReader coverage, std::size_t glyph) {
    if (coverage.u16(0) == 2) {
        const auto run = find_run(coverage, glyph);
        return run ? std::optional(run->u16(4) + glyph - run->u16(0)) : std::nullopt;
    }
    for (std::size_t i = 0; i < coverage.u16(2); ++i) {
        if (coverage.u16(4 + 2 * i) == glyph) {
            return i;
        }
    }
    return std::nullopt;
}

std::size_t class_of(ByteReader classes, std::size_t glyph) {
    if (classes.u16(0) == 2) {
        const auto run = find_run(classes, glyph);
        return run ? run->u16(4) : 0;
    }
    const std::size_t index = glyph - classes.u16(2);
    return index < classes.u16(4) ? classes.u16(6 + 2 * index) : 0;
}

/// Nothing if this PairPos subtable leaves the pair to the next one.
std::optional<int> adjustment(ByteReader subtable, std::size_t left, std::size_t right) {
    const auto covered = coverage_index(follow(subtable, 2), left);
    if (!covered) {
        return std::nullopt;
    }

    // A value record has two bytes for each bit of its format.
    constexpr std::size_t x_advance_bit = 4;
    const auto size_of = [](std::size_t format) { return 2 * static_cast<std::size_t>(std::popcount(format)); };
    const std::size_t left_format = subtable.u16(4);
    const std::size_t values_size = size_of(left_format) + size_of(subtable.u16(6));
    const auto x_advance = [&](ByteReader values) {
        const std::size_t field = size_of(left_format & (x_advance_bit - 1));
        return left_format & x_advance_bit ? static_cast<std::int16_t>(values.u16(field)) : 0;
    };

    if (subtable.u16(0) == 2) {
        const std::size_t row = class_of(follow(subtable, 8), left);
        const std::size_t column = class_of(follow(subtable, 10), right);
        return x_advance(subtable.from(16 + (row * subtable.u16(14) + column) * values_size));
    }
    const ByteReader pairs = follow(subtable, 10 + 2 * *covered);
    for (std::size_t i = 0; i < pairs.u16(0); ++i) {
        const ByteReader pair = pairs.from(2 + i * (2 + values_size));
        if (pair.u16(0) == right) {
            return x_advance(pair.from(2));
        }
    }
    return std::nullopt;
}

/// Real fonts have a few lookups of a few subtables each. A damaged one must not take minutes.
std::size_t within_reason(std::size_t count) {
    return std::min<std::size_t>(count, 32);
}

int apply_lookup(ByteReader lookup, std::size_t left, std::size_t right) {
    constexpr std::size_t pair_type = 2;
    constexpr std::size_t extension_type = 9;
    for (std::size_t i = 0; i < within_reason(lookup.u16(4)); ++i) {
        ByteReader subtable = follow(lookup, 6 + 2 * i);
        std::size_t type = lookup.u16(0);
        if (type == extension_type) {
            type = subtable.u16(2);
            subtable = subtable.from(subtable.u32(4));
        }
        if (const auto found = type == pair_type ? adjustment(subtable, left, right) : std::nullopt) {
            return *found;
        }
    }
    return 0;
}

ByteReader kern_feature(ByteReader features) {
    for (std::size_t i = 0; i < features.u16(0); ++i) {
        const std::size_t record = 2 + 6 * i;
        if (features.from(record).bytes.starts_with("kern")) {
            return follow(features, record + 4);
        }
    }
    return {};
}

} // namespace

int pair_kerning(std::string_view gpos_table, std::size_t left, std::size_t right) {
    const ByteReader gpos{gpos_table};
    const ByteReader feature = kern_feature(follow(gpos, 6));
    const ByteReader lookups = follow(gpos, 8);
    int sum = 0;
    for (std::size_t i = 0; i < within_reason(feature.u16(2)); ++i) {
        sum += apply_lookup(follow(lookups, 2 + 2 * feature.u16(4 + 2 * i)), left, right);
    }
    return sum;
}

} // namespace pinwheel
