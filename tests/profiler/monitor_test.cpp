#include "player/screen/plain_play.h"
#include "profiler/screen/local/broadcast.h"
#include "support/project_of.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace pinwheel::profiler {
namespace {

struct WatchedWindow {
    explicit WatchedWindow(const std::string& settings = "{}")
        : play(project_of(
                   {{"project.json", settings}, {"main.scene.json", holding(R"({"id": "a", "type": "sprite"})")}}),
               1) {}

    void frames(int count) {
        for (; count > 0; --count) {
            monitor.begin_frame(play);
            play.advance(now += tick_seconds);
            play.paint(painter, list, {640, 360});
            monitor.paint(painter, list);
            monitor.end_frame(play);
        }
    }
    bool press_backtick() { return monitor.takes(KeyEvent{*key_called("Backquote")}, play.game().world()); }

    ScratchFolder folder;
    BroadcastMonitor monitor{folder.path()};
    PlainPlay play;
    TextureStore textures;
    WorldPainter painter{textures};
    DrawList list;
    double now = 0;
};

TEST(Monitor, ItMeasuresAndDrawsOnlyWhileTheOverlayIsShown) {
    WatchedWindow window;
    window.frames(3);
    EXPECT_EQ(window.monitor.frames(), 0);
    EXPECT_EQ(window.list.quads().size(), 1);
    EXPECT_TRUE(window.press_backtick());
    window.frames(3);
    EXPECT_EQ(window.monitor.frames(), 3);
    EXPECT_GT(window.list.quads().size(), 50);
    EXPECT_EQ(window.play.game().world().meter, nullptr);

    window.play.set_paused(true);
    window.frames(3);
    EXPECT_EQ(window.monitor.frames(), 3);
    EXPECT_TRUE(window.press_backtick());
    window.frames(1);
    EXPECT_EQ(window.list.quads().size(), 1);
}

TEST(Monitor, AGameThatBindsTheBacktickKeepsIt) {
    EXPECT_FALSE(WatchedWindow(R"({"actions": {"console": ["Backquote"]}})").press_backtick());
}

TEST(Monitor, AnEditorAttachesGetsFramesAndPagesAndIsMissedWhenItGoes) {
    std::optional<WatchedWindow> window(std::in_place);
    EXPECT_THAT(Attachment::open(ScratchFolder().path()).problem().message, testing::HasSubstr("no game"));
    Profile profile;
    Json surveyed;
    {
        Result<Attachment> attachment = Attachment::open(window->folder.path());
        ASSERT_TRUE(attachment);
        window->frames(5);
        EXPECT_TRUE(attachment->receive(profile, surveyed, {}));
        EXPECT_EQ(profile.history().frames.size(), 5);
        EXPECT_EQ(profile.history().frames.back().tick, window->play.game().world().tick);
        EXPECT_TRUE(profile.history().find("render/draw list"));

        attachment->receive(profile, surveyed,
                            {static_cast<std::size_t>(surveyed["tables"].item(0)["number"].number())});
        window->frames(1);
        attachment->receive(profile, surveyed, {});
        EXPECT_EQ(surveyed["entities"].item(0)["name"], Json("a"));
    }
    window->frames(2);
    const std::size_t measured = window->monitor.frames();
    window->frames(2);
    EXPECT_EQ(window->monitor.frames(), measured);

    Result<Attachment> again = Attachment::open(window->folder.path());
    window->frames(11);
    window.reset();
    profile.forget();
    again->receive(profile, surveyed, {});
    EXPECT_FALSE(again->receive(profile, surveyed, {}));
    EXPECT_FALSE(profile.history().frames.empty());
}

} // namespace
} // namespace pinwheel::profiler
