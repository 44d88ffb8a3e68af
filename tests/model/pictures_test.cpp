#include "model/check.h"
#include "model/pictures.h"
#include "model/timeline.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// `seconds` has one entry for each picture, and 0 where it has no duration of its own.
Timeline timeline_of(const char* playback, double frames_per_second, const std::vector<double>& seconds) {
    Asset animation = make_asset("a.animation.json");
    animation.fields.set("props", Json::object({{"playback", playback}, {"frames_per_second", frames_per_second}}));
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        Json picture = Json::object({{"id", std::to_string(i)}});
        if (seconds[i] != 0) {
            picture.set("seconds", seconds[i]);
        }
        animation.records(Section::pictures).insert(picture);
    }
    return Timeline(animation);
}

/// A digit for each tick.
std::string played(const Timeline& timeline, int ticks) {
    std::string shown;
    for (int tick = 0; tick < ticks; ++tick) {
        shown += std::to_string(timeline.picture_at(tick * (1.0 / 60)));
    }
    return shown;
}

TEST(Timeline, LoopsStopsOrTurnsRoundWithoutDoublingTheEnds) {
    EXPECT_EQ(played(timeline_of("loop", 30, {0, 0, 0}), 14), "00112200112200");
    EXPECT_EQ(played(timeline_of("once", 30, {0, 0, 0}), 10), "0011222222");
    EXPECT_EQ(played(timeline_of("ping_pong", 60, {0, 0, 0, 0}), 14), "01232101232101");
    EXPECT_EQ(played(timeline_of("ping_pong", 60, {0, 0}), 5), "01010");
    EXPECT_EQ(played(timeline_of("ping_pong", 60, {0}), 3), "000");
}

TEST(Timeline, APictureMayHaveItsOwnDurationBothWays) {
    EXPECT_EQ(played(timeline_of("ping_pong", 60, {0, 0.05, 0}), 10), "0111211101");
    EXPECT_EQ(played(timeline_of("loop", 60, {-1, 0}), 4), "0101") << "a bad duration counts as none";
}

TEST(Timeline, EveryPictureLastsItsWholeTicksEvenAfterHours) {
    const Timeline timeline = timeline_of("loop", 10, {0, 0, 0, 0, 0, 0, 0});
    for (const int start : {0, 60 * 3600 * 10}) {
        for (int tick = start; tick < start + 1000; ++tick) {
            ASSERT_EQ(timeline.picture_at(tick * (1.0 / 60)), tick / 6 % 7) << tick;
        }
    }
}

TEST(Timeline, OnlyWhatPlaysOnceIsOverAndAPreviewRepeatsThatToo) {
    const Timeline once = timeline_of("once", 10, {0, 0, 0});
    EXPECT_FALSE(once.is_over(17.0 / 60));
    EXPECT_TRUE(once.is_over(18.0 / 60));
    EXPECT_FALSE(timeline_of("loop", 10, {0}).is_over(100));
    EXPECT_FALSE(timeline_of("once", 10, {}).is_over(100));
    EXPECT_EQ(once.preview_at(0.7), 2);
    EXPECT_EQ(once.preview_at(0.85), 0);
}

TEST(Pictures, EachFaultOfAnAnimationIsReportedOnItsLine) {
    const Project project = project_of(
        {{"a.png", R"({"frames": [{"id": "walk", "rect": [0, 0, 1, 1]}]})"}, {"b.animation.json", R"({"pictures": [
        {"id": "1", "texture": "a.png#walk", "seconds": 0.5},
        {"id": "2", "texture": "gone.png"},
        {"id": "3", "texture": "a.png#wolk"},
        {"id": "4", "texture": "b.animation.json"},
        {"id": "5", "texture": "a.png", "seconds": 0},
        {"id": "6"}]})"}});
    const auto at = [](int line, const char* words) {
        return AllOf(StartsWith("b.animation.json:" + std::to_string(line)), HasSubstr(words));
    };
    EXPECT_THAT(described(check_asset(project, *project.find("b.animation.json"))),
                ElementsAre(at(3, "no asset \"gone.png\""), at(4, "did you mean \"walk\""), at(5, "is an animation"),
                            at(6, "from 0.001 to 3600"), at(7, "needs a \"texture\"")));
}

TEST(Pictures, ABorderIsCheckedAndAlwaysLeavesAPixelToStretch) {
    const Project project = project_of({{"a.png", R"({"frames": [
        {"id": "wide", "rect": [0, 0, 10, 10], "border_left": 6, "border_right": 6, "border_top": 50},
        {"id": "odd", "rect": [0, 0, 10, 10], "border_bottom": 1.5}]})"}});
    const Asset& texture = *project.find("a.png");
    EXPECT_THAT(described(check_asset(project, texture)), ElementsAre(StartsWith("a.png.texture.json:3")));
    const Json& wide = *texture.records(Section::frames).find("wide");
    EXPECT_THAT(read_border(wide, {10, 10}), ElementsAre(6, 9, 3, 0));
    Problems problems;
    check_border_fits(wide, {13, 51}, "a", problems);
    EXPECT_THAT(described(problems), ElementsAre());
    check_border_fits(wide, {12, 51}, "a", problems);
    EXPECT_THAT(described(problems), ElementsAre(HasSubstr("a:2")));
}

} // namespace
} // namespace pinwheel
