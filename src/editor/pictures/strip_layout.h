#pragma once

#include "base/vector.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>

namespace pinwheel {

/// Where the tiles of a strip are, in the window's pixels. Gap `i` is the one in front of tile `i`.
struct StripLayout {
    /// Of the first tile.
    Vec2 corner;
    Vec2 tile_size;
    double spacing = 0;
    std::size_t count = 0;

    double pitch() const { return tile_size.x + spacing; }
    double width() const { return static_cast<double>(count) * pitch(); }

    Rect tile(std::size_t index) const {
        const Vec2 start = corner + Vec2{static_cast<double>(index) * pitch(), 0};
        return {start, start + tile_size};
    }

    std::optional<std::size_t> tile_at(Vec2 point) const {
        const std::size_t index = clamped(std::floor((point.x - corner.x) / pitch()));
        return index < count && tile(index).contains(point) ? std::optional(index) : std::nullopt;
    }

    std::size_t gap_nearest(Vec2 point) const {
        return clamped(std::round((point.x - corner.x + spacing / 2) / pitch()));
    }

private:
    std::size_t clamped(double index) const {
        return static_cast<std::size_t>(std::clamp(index, 0.0, static_cast<double>(count)));
    }
};

} // namespace pinwheel
