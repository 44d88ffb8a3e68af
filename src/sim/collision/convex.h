// Polygons, cut into the convex pieces that collision works with.
#pragma once

#include "base/vector.h"

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace pinwheel {

struct Convex {
    static constexpr std::size_t max_corners = 8;

    std::array<Vec2, max_corners> room{};
    std::size_t count = 0;

    std::span<const Vec2> corners() const { return {room.data(), count}; }
};

struct CutPolygon {
    /// Convex or not. With no area, it has no pieces.
    explicit CutPolygon(std::span<const Vec2> corners);

    Rect box;
    /// They count from the middle of `box`, in halves of its sides.
    std::vector<Convex> pieces;
    bool fills_box = false;
};

/// Polygon colliders, by the text of their points.
class PolygonCache {
public:
    /// Good until the next `trim`.
    const CutPolygon& find(std::string_view points);
    /// Empties it if it has grown large.
    void trim();

private:
    std::map<std::string, CutPolygon, std::less<>> polygons_;
};

} // namespace pinwheel
