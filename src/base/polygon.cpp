#include "base/polygon.h"

#include <algorithm>
#include <numeric>

namespace pinwheel {

double signed_area(std::span<const Vec2> corners) {
    double twice = 0;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        twice += cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    return twice / 2;
}

std::vector<std::array<std::size_t, 3>> triangles_of(std::span<const Vec2> corners) {
    const double sense = signed_area(corners) < 0 ? -1 : 1;
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return sense * cross(corners[b] - corners[a], corners[c] - corners[a]);
    };
    std::vector<std::size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<std::array<std::size_t, 3>> triangles;
    // An ear is a corner that points outwards and has no other inside its triangle. Cutting it off leaves a polygon.
    for (std::size_t at = 0, tries = 0; left.size() >= 3 && tries < left.size(); at %= left.size()) {
        const std::size_t a = left[(at + left.size() - 1) % left.size()];
        const std::size_t b = left[at];
        const std::size_t c = left[(at + 1) % left.size()];
        const auto is_inside = [&](std::size_t other) {
            return corners[other] != corners[a] && corners[other] != corners[b] && corners[other] != corners[c] &&
                   turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
        };
        const double area = turn(a, b, c);
        if (area < 0 || (area > 0 && std::ranges::any_of(left, is_inside))) {
            ++at;
            ++tries;
            continue;
        }
        if (area > 0) {
            triangles.push_back({a, b, c});
        }
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
        tries = 0;
    }
    return triangles;
}

} // namespace pinwheel
