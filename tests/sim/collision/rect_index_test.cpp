#include "random_geometry.h"
#include "sim/collision/lattice.h"
#include "sim/collision/rect_index.h"

#include <gtest/gtest.h>

#include <map>
#include <vector>

namespace pinwheel {
namespace {

using namespace sample;
using Ids = std::vector<std::uint32_t>;

Ids found(const RectIndex& index, const Rect& area) {
    Ids ids{99};
    index.query(area, ids);
    return ids;
}

Ids search_all(const std::map<std::uint32_t, Rect>& rects, const Rect& area) {
    Ids ids;
    for (const auto& [id, rect] : rects) {
        const Rect common{{std::max(rect.min.x, area.min.x), std::max(rect.min.y, area.min.y)},
                          {std::min(rect.max.x, area.max.x), std::min(rect.max.y, area.max.y)}};
        if (is_proper(rect) && is_proper(area) && is_proper(common)) {
            ids.push_back(id);
        }
    }
    return ids;
}

TEST(RectIndex, TouchingCounts) {
    RectIndex index;
    index.insert(3, {{0, 0}, {16, 16}});
    EXPECT_EQ(found(index, {{16, 16}, {20, 20}}), Ids{3});
    EXPECT_EQ(found(index, {{16.001, 16}, {20, 20}}), Ids{});
}

TEST(RectIndex, InsertingAgainMoves) {
    RectIndex index;
    index.insert(3, {{0, 0}, {16, 16}});
    index.insert(3, {{500, 0}, {900, 1}});
    EXPECT_EQ(found(index, {{0, 0}, {16, 16}}), Ids{});
    EXPECT_EQ(found(index, {{0, 0}, {1e30, 1e30}}), Ids{3});
}

TEST(RectIndex, EqualsASearchOfEverythingThroughRandomMovesAndClears) {
    RectIndex index;
    RandomGeometry random(1);
    for (const Scatter scatter : scatters) {
        index.clear();
        std::map<std::uint32_t, Rect> rects;
        const auto any_rect = [&] { return random.rect(random.below(4) == 0 ? Scatter::mixed_sizes : scatter); };
        for (int step = 0; step < 3000; ++step) {
            const std::uint32_t id = random.below(800);
            rects[id] = any_rect();
            index.insert(id, rects[id]);
            const Rect area = any_rect();
            ASSERT_EQ(found(index, area), search_all(rects, area)) << static_cast<int>(scatter) << ", step " << step;
        }
    }
}

} // namespace
} // namespace pinwheel
