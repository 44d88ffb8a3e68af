#include "editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

struct ProfiledEditor : EditorRig {
    ProfiledEditor()
        : EditorRig({{"main.scene.json", scene_with(R"({"id": "hero", "type": "sprite"},
                                                       {"id": "logic", "parent": "hero", "asset": "a.behavior.json"})")},
                     {"a.behavior.json", R"({"nodes": [{"id": "tick", "type": "on_update", "next": {"then": "say"}},
                                                       {"id": "say", "type": "log", "in": {"message": "hello"}}]})"}}) {
    }

    Profiling& profiling() { return editor().workspace()->profiling(); }
    std::size_t frames() { return profiling().profile().history().frames.size(); }
    void measure() {
        press("F3", {.control = true});
        click("Toolbar/Play");
        run_frames(10);
    }
};

TEST(ProfilerTab, NothingIsMeasuredUntilTheBacktickOrTheTabAsks) {
    ProfiledEditor rig;
    rig.click("Toolbar/Play");
    EXPECT_EQ(rig.frames(), 0);
    rig.press("Backquote");
    EXPECT_GT(rig.frames(), 0);
    rig.press("Backquote");
    const std::size_t frames = rig.frames();
    rig.run_frames();
    EXPECT_EQ(rig.frames(), frames);
    rig.press("F3", {.control = true});
    EXPECT_GT(rig.frames(), frames);
    rig.click("Tabs/Profiler/Measure");
    EXPECT_FALSE(rig.profiling().is_measuring);
}

TEST(ProfilerTab, ItsPagesShowTimersReasonsEventsAndEntities) {
    ProfiledEditor rig;
    rig.measure();
    EXPECT_TRUE(rig.shows("Tabs/Profiler/frame/tick"));
    rig.click("Tabs/Profiler/Events");
    EXPECT_TRUE(rig.shows("Tabs/Profiler/log hello"));
    rig.click("Tabs/Profiler/World");
    rig.click("Tabs/Profiler/sprite");
    EXPECT_TRUE(rig.shows("Tabs/Profiler/hero"));
    rig.click("Tabs/Profiler/Behaviors");
    EXPECT_TRUE(
        rig.shows(R"(Tabs/Profiler/a.behavior.json/"tick" runs one at a time: "say" has an effect whose order shows)"));
    rig.click("Tabs/Profiler/a.behavior.json");
    EXPECT_EQ(rig.session().tab(), Tab::behavior);
}

TEST(ProfilerTab, AClickOnTheGraphHoldsAFrameAndWhatIsSavedOpensAgain) {
    ProfiledEditor rig;
    rig.measure();
    const Rect graph = rig.rect("Tabs/Profiler/Frame graph");
    rig.click({graph.min.x + 2, graph.max.y - 8});
    const std::size_t held = rig.profiling().shown().frames.size();
    EXPECT_EQ(rig.profiling().chosen_frame(), 0);
    rig.click("Tabs/Profiler/Save as Chrome trace");
    EXPECT_EQ(rig.profiling().shown().frames.size(), held);
    rig.click("Tabs/Profiler/Live");
    EXPECT_GT(rig.profiling().shown().frames.size(), held);

    rig.click("Tabs/Profiler/Captures");
    ASSERT_EQ(rig.profiling().saved_captures().size(), 1);
    const std::string name = rig.profiling().saved_captures().front();
    EXPECT_THAT(rig.project.read(".pinwheel/captures/" + name), HasSubstr("traceEvents"));
    rig.click("Tabs/Profiler/" + name + "/Open");
    EXPECT_EQ(rig.profiling().shown().frames.size(), held);
    rig.project.write(".pinwheel/captures/" + name, "{");
    rig.click("Tabs/Profiler/" + name + "/Open");
    EXPECT_THAT(rig.console_text(), HasSubstr(name + ":1"));
}

TEST(ProfilerTab, AMetricGetsABudgetAndATriggerThatTheProjectRemembers) {
    ProfiledEditor rig;
    rig.measure();
    rig.click("Tabs/Profiler/Metrics");
    rig.fill("Tabs/Profiler/Search", "entities");
    rig.click("Tabs/Profiler/world/entities");
    rig.fill("Tabs/Profiler/Budget", "2");
    rig.fill("Tabs/Profiler/Capture above", "9");
    const profiler::Settings saved = profiler::load_settings(rig.project.path());
    EXPECT_EQ(saved.budgets.at("world/entities"), 2);
    EXPECT_EQ(saved.triggers.at("world/entities"), 9);
    rig.click("Tabs/Profiler/Settings");
    rig.click("Tabs/Profiler/frame/tick above 16/Remove");
    EXPECT_FALSE(profiler::load_settings(rig.project.path()).triggers.contains("frame/tick"));
    rig.click("Tabs/Profiler/Attach");
    EXPECT_THAT(rig.console_text(), HasSubstr("Not attached: no game of this project"));
}

} // namespace
} // namespace pinwheel
