#include "sim/collision/convex.h"

#include "base/polygon.h"
#include "model/schema/text_forms.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Indices of a polygon's corners.
using Loop = std::vector<std::size_t>;

/// Adds the triangle's third corner to the loop, if they share a side and the loop stays convex.
bool join(Loop& loop, const std::array<std::size_t, 3>& triangle, std::span<const Vec2> corners, double sense) {
    const std::size_t count = loop.size();
    const auto bends_out = [&](std::size_t a, std::size_t b, std::size_t c) {
        return sense * cross(corners[b] - corners[a], corners[c] - corners[b]) >= 0;
    };
    for (std::size_t at = 0; at < count && count < Convex::max_corners; ++at) {
        const std::size_t from = loop[at];
        const std::size_t to = loop[(at + 1) % count];
        for (std::size_t side = 0; side < 3; ++side) {
            const std::size_t tip = triangle[(side + 2) % 3];
            if (triangle[side] == to && triangle[(side + 1) % 3] == from &&
                bends_out(loop[(at + count - 1) % count], from, tip) && bends_out(tip, to, loop[(at + 2) % count])) {
                loop.insert(loop.begin() + static_cast<std::ptrdiff_t>(at) + 1, tip);
                return true;
            }
        }
    }
    return false;
}

} // namespace

CutPolygon::CutPolygon(std::span<const Vec2> corners) {
    if (corners.empty()) {
        return;
    }
    const auto [left, right] = std::ranges::minmax(corners, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
    box = {{left.x, top.y}, {right.x, bottom.y}};
    const double area = signed_area(corners);
    fills_box = area != 0 && std::abs(area) == box.size().x * box.size().y;

    std::vector<Loop> loops;
    for (const std::array<std::size_t, 3>& triangle : triangles_of(corners)) {
        if (std::ranges::none_of(loops, [&](Loop& loop) { return join(loop, triangle, corners, area < 0 ? -1 : 1); })) {
            loops.emplace_back(triangle.begin(), triangle.end());
        }
    }
    for (const Loop& loop : loops) {
        Convex& piece = pieces.emplace_back();
        for (const std::size_t index : loop) {
            const Vec2 twice = (corners[index] - box.center()) * 2;
            piece.room[piece.count++] = {twice.x / box.size().x, twice.y / box.size().y};
        }
    }
}

const CutPolygon& PolygonCache::find(std::string_view points) {
    const auto known = polygons_.find(points);
    return (known != polygons_.end() ? known : polygons_.emplace(points, CutPolygon(read_points(points))).first)
        ->second;
}

void PolygonCache::trim() {
    constexpr std::size_t plenty = 10'000;
    if (polygons_.size() > plenty) {
        polygons_.clear();
    }
}

} // namespace pinwheel
