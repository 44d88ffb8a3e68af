#include "ecs/scheduler.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace pinwheel::ecs {
namespace {

/// The names in the order they ran, or the problem.
std::string outcome(const std::vector<SystemPlace>& places) {
    Scheduler<std::string> scheduler;
    for (const SystemPlace& place : places) {
        scheduler.add(place, [name = place.name](std::string& ran) { ran += name; });
    }
    if (const Status status = scheduler.sort(); !status) {
        return status.problem().message;
    }
    std::string ran;
    scheduler.run(ran);
    return ran;
}

TEST(Scheduler, LowerPrioritiesRunFirstAndTiesAsAdded) {
    EXPECT_EQ(outcome({{"a", 1}, {"b"}, {"c", -1}, {"d"}, {"e", 1}}), "cbdae");
}

TEST(Scheduler, BeforeAndAfterWinOverPriority) {
    EXPECT_EQ(outcome({{"a"}, {"b"}, {.name = "c", .priority = 9, .before = {"b"}}}), "acb");
    EXPECT_EQ(outcome({{.name = "a", .priority = -9, .after = {"b"}}, {"b"}, {"c"}}), "bac");
}

TEST(Scheduler, ACycleIsNamedWithoutItsBystanders) {
    EXPECT_EQ(outcome({{.name = "a", .after = {"b"}}, {.name = "b", .before = {"c"}, .after = {"c"}}, {"c"}}),
              "systems wait for each other in a cycle: 'b' after 'c' after 'b'");
}

TEST(Scheduler, UnknownAndRepeatedNamesAreNamed) {
    EXPECT_EQ(outcome({{.name = "a", .before = {"z"}}}), "system 'a' names the unknown system 'z'");
    EXPECT_EQ(outcome({{"a"}, {"a"}}), "two systems are named 'a'");
}

} // namespace
} // namespace pinwheel::ecs
