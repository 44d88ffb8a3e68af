#include "editor/editor_rig.h"
#include "editor/play/play_run.h"
#include "player/opened.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view runner = R"(vars = {speed = 1, ticks = 0}
function on_update(self)
  self.ticks = self.ticks + 1
  self.owner.x = self.owner.x + input.axis("left", "right") * self.speed
  assert(not input.down("up"), "too high")
end
)";

class TimelineBar : public testing::Test, public EditorRig {
protected:
    TimelineBar()
        : EditorRig(
              {{"main.scene.json",
                scene_with(R"({"id": "hero", "type": "sprite"}, {"id": "logic", "parent": "hero", "asset": "a.lua"},
                                                       {"id": "clock", "asset": "clock.behavior.json"})")},
               {"a.lua", std::string(runner)},
               {"clock.behavior.json", R"({"nodes": [{"id": "tick", "type": "on_update", "next": {"then": "go"}},
                        {"id": "time", "type": "time"}, {"id": "go", "type": "move", "in": {"dx": {"from": "time.frame"}}}]})"}}) {
        click("Objects/hero/Fold");
        click("Play");
        set_key("ArrowRight", true);
        wait(3);
        set_key("ArrowRight", false);
        click("Timeline/Pause");
    }

    Recording& recording() { return session().live_play()->recording(); }
    double hero_x() { return recording().world().get<Position>(recording().scene().find("hero")).x; }

    /// What `pinwheel test` would find.
    std::vector<std::string> failures_of(const std::string& path) {
        const Result<Opened> opened = open_path(project.path());
        Problems problems;
        const Tape tape = opened->load_tape(path, problems);
        for (Replay replay(opened->project, tape); !replay.is_over();) {
            replay.step();
            append(problems, replay.game().take_errors());
            append(problems, replay.check_expectations());
        }
        return described(problems);
    }
};

TEST_F(TimelineBar, ScrubbingShowsThatMomentInTheInspectorAndInGraphs) {
    const int length = recording().length();
    click("Timeline/Ticks");
    EXPECT_NEAR(recording().frame(), length / 2.0, 1);
    click("Timeline/Step back");
    click("Timeline/Step");
    click("Timeline/Step");
    const std::string tick = std::to_string(recording().frame());
    EXPECT_EQ(recording().length(), length);
    EXPECT_EQ(value("logic", "ticks"), tick);
    click("Tabs/Behavior");
    const Trace::Mark* mark =
        recording().game().trace().find({"clock.behavior.json", "time"}, Trace::Of::output, "frame");
    ASSERT_NE(mark, nullptr);
    EXPECT_EQ(mark->text, tick);
}

TEST_F(TimelineBar, ResumingFromEarlierPlaysOnWithNoKeyHeld) {
    click("Timeline/Ticks");
    const double x = hero_x();
    ASSERT_GT(x, 50);
    click("Timeline/Resume");
    run_frames(10);
    EXPECT_EQ(hero_x(), x);
    EXPECT_EQ(recording().length(), recording().frame());
}

TEST_F(TimelineBar, SlowMotionHalvesThePace) {
    click("Timeline/Slow motion");
    click("Timeline/Slow motion");
    click("Timeline/Resume");
    const int before = recording().frame();
    wait(1);
    EXPECT_NEAR(recording().frame() - before, 15, 1);
}

TEST_F(TimelineBar, AReplayWithMyChangeDrawsBothPaths) {
    const double x = hero_x();
    const int frame = recording().frame();
    click("Objects/logic");
    fill("Inspector/Speed", "1.5");
    EXPECT_EQ(hero_x(), x);
    click("Replay with my change");
    EXPECT_EQ(hero_x(), 1.5 * x);
    EXPECT_EQ(recording().frame(), frame);
    EXPECT_TRUE(shows("Paths"));
    EXPECT_EQ(session().play_run()->paths.at(0).before.back().x, x);
    EXPECT_EQ(session().play_run()->paths.at(0).after.back().x, 1.5 * x);
    click("Timeline/Resume");
    EXPECT_FALSE(shows("Paths"));
}

TEST_F(TimelineBar, AKeptTestPassesUntilTheGameChanges) {
    click("Keep as test…");
    click("hero is at " + number_text(hero_x()) + ", 0");
    fill("Dialog/Name", "run right");
    const std::string path = "tests/run right.tape.json";
    EXPECT_THAT(failures_of(path), IsEmpty());
    project.write("a.lua", std::string(runner).replace(runner.find('1'), 1, "2"));
    EXPECT_THAT(failures_of(path), testing::ElementsAre(HasSubstr(R"(expected the x of "hero" to be)")));
}

TEST_F(TimelineBar, KeepingATestAsksBeforeItReplaysEdits) {
    const double x = hero_x();
    click("Objects/logic");
    fill("Inspector/Speed", "1.5");
    click("Keep as test…");
    click("Dialog/Cancel");
    EXPECT_EQ(hero_x(), x);
    click("Keep as test…");
    click("Dialog/Replay");
    click("Dialog/Keep");
    click("Stop");
    click("Keep these changes");
    wait(1);
    EXPECT_THAT(project.read("tests/play.tape.json"), HasSubstr(R"("object": "hero", "x": )"));
    EXPECT_THAT(failures_of("tests/play.tape.json"), IsEmpty());
}

TEST_F(TimelineBar, WhatIsTypedDuringPlayIsSavedAndReachesTheGame) {
    click("Tabs/Script");
    click("Code");
    press("End", {.control = true});
    type("function on_update(self) self.owner.x = -5 end");
    wait(2);
    press("F10");
    EXPECT_EQ(hero_x(), -5);
    type(" -- last words");
    press("Escape");
    wait(1);
    EXPECT_THAT(project.read("a.lua"), testing::EndsWith("-5 end -- last words"));
    EXPECT_THAT(session().unkept_files(), IsEmpty());
}

TEST_F(TimelineBar, PlayingWithABrokenScriptSaysSo) {
    click("Stop");
    project.write("a.lua", "x = = 1");
    wait(2);
    click("Play");
    click("Offer/Show");
    EXPECT_TRUE(shows("Problem on line 1"));
}

TEST_F(TimelineBar, AnErrorOffersTheTapeThatLeadsToIt) {
    click("Objects/logic");
    fill("Inspector/Speed", "3");
    click("Timeline/Resume");
    press("ArrowUp");
    EXPECT_EQ(session().play_state(), PlayState::paused);
    click("Offer/Show");
    EXPECT_TRUE(shows("Problem on line 5"));
    click("Offer/Keep its tape");
    EXPECT_THAT(failures_of("tests/error.tape.json"), testing::ElementsAre("a.lua:5: too high"));
    project.write("a.lua", "vars = {speed = 1}");
    EXPECT_THAT(failures_of("tests/error.tape.json"), IsEmpty());
}

TEST_F(TimelineBar, ABrokenAndThenAMendedScriptNeverStopTheGame) {
    click("Timeline/Resume");
    const double x = hero_x();
    project.write("a.lua", std::string(runner) + "function on_update(self) self.owner.q = 1 end");
    wait(2);
    EXPECT_THAT(console_text(), HasSubstr(R"(a.lua:7: the sprite "hero" has no "q")"));
    EXPECT_TRUE(shows("Offer/Show"));
    EXPECT_EQ(session().play_state(), PlayState::playing);
    EXPECT_EQ(value("logic", "ticks"), std::to_string(recording().frame()));

    project.write("a.lua", std::string(runner) + "function on_key_down(self) self.owner.y = self.ticks end");
    wait(2);
    press("KeyQ");
    EXPECT_FALSE(shows("Offer/Show"));
    EXPECT_EQ(hero_x(), x);
    EXPECT_GT(recording().world().get<Position>(recording().scene().find("hero")).y, 400);
    EXPECT_EQ(value("logic", "ticks"), std::to_string(recording().frame()));
}

} // namespace
} // namespace pinwheel
