#include "base/second_core.h"

#include <gmock/gmock.h>

#include <thread>

namespace pinwheel {
namespace {

bool visits_each_row_once(std::size_t rows, std::size_t piece) {
    std::vector<int> visits(rows);
    share_rows(rows, piece, [&](std::size_t first, std::size_t end) {
        for (std::size_t row = first; row < end; ++row) {
            ++visits[row];
        }
    });
    return std::ranges::count(visits, 1) == std::ssize(visits);
}

TEST(SecondCore, EveryRowIsVisitedOnceWhateverTheirNumber) {
    for (std::size_t rows = 0; rows < 600; ++rows) {
        ASSERT_TRUE(visits_each_row_once(rows, 7)) << rows;
    }
}

TEST(SecondCore, TwoThreadsMayShareLoopsAtOnceAndALoopMayHoldAnother) {
    bool others_are_sound = true;
    std::thread other([&] {
        for (int round = 0; round < 300; ++round) {
            others_are_sound = visits_each_row_once(1000, 10) && others_are_sound;
        }
    });
    std::vector<int> inner_are_sound(100);
    share_rows(100, 1,
               [&](std::size_t first, std::size_t) { inner_are_sound[first] = visits_each_row_once(1000, 10); });
    other.join();
    EXPECT_TRUE(others_are_sound);
    EXPECT_THAT(inner_are_sound, testing::Each(1));
}

} // namespace
} // namespace pinwheel
