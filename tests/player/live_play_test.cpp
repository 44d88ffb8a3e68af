#include "player/screen/live_play.h"
#include "sim/world_hash.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(TickClock, MakesSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {30, 60, 144}) {
        TickClock clock;
        int ticks = 0;
        for (int frame = 0; frame <= rate * 10; ++frame) {
            ticks += clock.advance(1000.0 + frame / static_cast<double>(rate));
        }
        EXPECT_NEAR(ticks + clock.blend(), 600, 1e-6) << rate;
    }
}

TEST(TickClock, DoesNotRaceAfterAJump) {
    TickClock clock;
    clock.advance(0);
    EXPECT_EQ(clock.advance(600), TickClock::max_ticks_a_frame);
    EXPECT_EQ(clock.advance(600.001), 0);
    EXPECT_EQ(clock.advance(5), 0);
}

class Live : public testing::Test {
protected:
    Project project = project_of({
        {"main.scene.json",
         holding(R"({"id": "camera", "type": "camera", "pos": [1000, 0], "props": {"width": 100, "height": 100}},
            {"id": "dot", "type": "sprite", "pos": [960, 0], "props": {"width": 2, "height": 2, "velocity": [60, 0]}},
            {"id": "logic", "asset": "a.behavior.json"})")},
        {"a.behavior.json", R"({"nodes": [
            {"id": "down", "type": "on_action_pressed", "next": {"then": "a"}}, {"id": "a", "type": "log", "in": {"message": "down"}},
            {"id": "up", "type": "on_action_released", "next": {"then": "b"}}, {"id": "b", "type": "log", "in": {"message": "up"}},
            {"id": "click", "type": "on_click", "next": {"then": "c"}}, {"id": "c", "type": "log", "in": {"message": {"from": "click.x"}}}]})"},
    });
    LivePlay play{project, {}};
    TextureStore textures;
    WorldPainter painter{textures};
    DrawList list;
    double now = 0;

    Live() { frame(0); }

    std::vector<std::string> frame(double ticks) {
        play.advance(now += ticks / 60);
        play.paint(painter, list, {400, 200});
        return play.game().take_log();
    }
    void space(bool down) { play.handle(KeyEvent{*find_key("Space"), down}); }
};

TEST_F(Live, ATapFiresOnceHoweverManyTicksTheFramesRun) {
    space(true);
    space(false);
    EXPECT_THAT(frame(0.2), IsEmpty());
    EXPECT_THAT(frame(3), ElementsAre("down", "up"));
}

TEST_F(Live, LosingFocusLetsGoOfKeys) {
    space(true);
    EXPECT_THAT(frame(1.1), ElementsAre("down"));
    play.handle(FocusEvent{false});
    EXPECT_THAT(frame(1), ElementsAre("up"));
}

TEST_F(Live, LosingFocusLetsGoOfPadsButtonsAndFingersToo) {
    play.handle(PadEvent{1, 0, 1});
    play.handle(PointerButtonEvent{{200, 100}, PointerButton::right});
    play.handle(TouchEvent{77, {200, 100}});
    frame(1.1);
    const Input& input = play.game().world().input;
    EXPECT_TRUE(input.pads[1].values[0] == 1 && input.mouse_buttons[1] && input.touches.fingers().size() == 1);
    play.handle(FocusEvent{false});
    EXPECT_THAT(frame(1), testing::Contains("up"));
    EXPECT_TRUE(input.pads[1].values[0] == 0 && !input.mouse_buttons[1] && input.touches.fingers().empty());
}

TEST_F(Live, EveryDeviceGoesOntoTheTapeAndPlaysBackTheSame) {
    for (const WindowEvent& event : std::initializer_list<WindowEvent>{
             PadPlugEvent{0}, PadEvent{0, 17, -0.7}, PadEvent{0, 17, -0.01}, TouchEvent{9, {150, 20}},
             TouchEvent{4, {250, 99}}, TouchEvent{9, {110, 20}, false}, PenEvent{0.3, {5, 5}},
             WheelEvent{{200, 100}, {0, 1}}, KeyEvent{*find_key("KeyW"), true, U'z'}, PadPlugEvent{0, false}}) {
        play.handle(event);
        frame(1.01);
    }
    Problems problems;
    const std::span<const Action> actions = play.game().world().actions;
    Recording again(project, read_tape(write_tape(play.recording().tape_for(project), actions), "", actions, problems));
    EXPECT_THAT(described(problems), IsEmpty());
    again.seek(play.recording().frame());
    EXPECT_GE(again.tape_for(project).events.size(), 10);
    EXPECT_EQ(world_hash(again.game().world()), world_hash(play.game().world()));
    EXPECT_EQ(again.game().world().input.touches.fingers()[0].at, (Vec2{75, 49.5}));
}

TEST(LiveLook, FingersTurnACameraByAllTheirWayWhereverTheTicksFall) {
    LivePlay play(project_of({{"main.scene.json", R"({"space": "3d", "objects": [{"id": "hero", "type": "mesh"},
        {"id": "camera", "type": "camera", "props": {"width": 400, "height": 200, "follow": "hero", "view": "orbit"}}]})"}}),
                  {});
    TextureStore textures;
    WorldPainter painter(textures);
    DrawList list;
    play.advance(0);
    play.paint(painter, list, {400, 200});
    double now = 0;
    const auto look_after = [&](std::initializer_list<TouchEvent> events) {
        for (const TouchEvent& event : events) {
            play.handle(event);
        }
        play.advance(now += 1.01 / 60);
        return play.game().world().input.look;
    };
    EXPECT_EQ(look_after({{1, {100, 100}}, {1, {110, 100}}, {1, {130, 105}}}), (Vec2{30, 5}));
    // The second takes over the first one's id in the game.
    EXPECT_EQ(look_after({{1, {132, 105}, false}, {2, {300, 50}}, {2, {304, 50}}}), (Vec2{6, 0}));
    EXPECT_EQ(look_after({{3, {200, 50}}, {2, {304, 60}}, {3, {200, 60}}}), (Vec2{0, 10}));
}

TEST_F(Live, APauseHoldsTheWorldAndDropsInput) {
    play.set_paused(true);
    space(true);
    frame(3);
    play.set_paused(false);
    frame(3);
    EXPECT_EQ(play.game().world().tick, 0);
    EXPECT_THAT(frame(2), IsEmpty());
}

TEST_F(Live, AClickArrivesInWorldUnitsUnlessItIsOnABar) {
    for (const double x : {60.0, 170.0}) {
        play.handle(PointerButtonEvent{{x, 100}}, {50, 0});
        play.handle(PointerButtonEvent{{x, 100}, PointerButton::left, false}, {50, 0});
    }
    EXPECT_THAT(frame(1.1), ElementsAre("960"));
}

TEST_F(Live, MotionIsEvenOnA144HertzDisplay) {
    frame(2.1);
    for (int i = 0; i < 100; ++i) {
        const float before = list.quads()[0].corners[0];
        frame(60.0 / 144);
        ASSERT_NEAR(list.quads()[0].corners[0] - before, 2 * 60.0 / 144, 1e-3);
    }
}

} // namespace
} // namespace pinwheel
