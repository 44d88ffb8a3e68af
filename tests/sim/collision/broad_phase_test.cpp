#include "random_geometry.h"
#include "sim/collision/broad_phase.h"
#include "sim/collision/lattice.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace pinwheel {
namespace {

using namespace sample;

std::vector<BroadPhase::Pair> all_pairs(const std::vector<Rect>& rects) {
    std::vector<BroadPhase::Pair> pairs;
    for (std::uint32_t a = 0; a < rects.size(); ++a) {
        for (std::uint32_t b = a + 1; b < rects.size(); ++b) {
            if (is_proper(rects[a]) && is_proper(rects[b]) && rects[a].overlaps(rects[b])) {
                pairs.push_back({a, b});
            }
        }
    }
    return pairs;
}

TEST(BroadPhase, EqualsAllPairsOnRandomScenes) {
    BroadPhase broad_phase;
    RandomGeometry random(1);
    for (const Scatter first : scatters) {
        for (const Scatter second : scatters) {
            for (const std::size_t count : {0U, 1U, 30U, 70U, 600U}) {
                std::vector<Rect> rects(count);
                std::ranges::generate(rects, [&] { return random.rect(random.below(3) == 0 ? first : second); });
                const std::vector<BroadPhase::Pair> expected = all_pairs(rects);
                ASSERT_TRUE(count < 600 || !expected.empty());
                ASSERT_TRUE(std::ranges::equal(broad_phase.find_pairs(rects), expected))
                    << count << " of scatters " << static_cast<int>(first) << " and " << static_cast<int>(second);
            }
        }
    }
}

TEST(BroadPhase, TilesThatOnlyTouchMakeNoPairs) {
    std::vector<Rect> tiles;
    for (int y = -10; y < 10; ++y) {
        for (int x = -10; x < 10; ++x) {
            tiles.push_back(Rect::around({16.0 * x, 16.0 * y}, {16, 16}));
        }
    }
    BroadPhase broad_phase;
    EXPECT_TRUE(broad_phase.find_pairs(tiles).empty());
}

TEST(BroadPhase, RectanglesThatAreAllInsideOutMakeNoPairs) {
    BroadPhase broad_phase;
    EXPECT_TRUE(broad_phase.find_pairs(std::vector(100, Rect{{1, 1}, {0, 0}})).empty());
}

} // namespace
} // namespace pinwheel
