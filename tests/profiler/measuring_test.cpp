#include "logic/playing.h"
#include "profiler/profile.h"
#include "profiler/profile_report.h"
#include "profiler/stopwatch.h"
#include "profiler/survey.h"
#include "profiler/trace_file.h"
#include "sim/world_hash.h"
#include "support/scratch_folder.h"

#include <filesystem>

namespace pinwheel::profiler {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Its clock moves only when it is told to.
struct Timing {
    double now = 100;
    Stopwatch stopwatch{[this] { return now; }};
    Profile profile;

    void spend(Topic topic, std::string_view name, double time) {
        const Timed timed(&stopwatch, topic, name);
        now += time;
    }
    const Frame& end_frame() {
        profile.add(stopwatch.metrics(), stopwatch.take_frame(++tick));
        return profile.history().frames.back();
    }
    void ticks(std::initializer_list<double> times) {
        for (const double time : times) {
            spend(Topic::frame, "tick", time);
            end_frame();
        }
    }
    double latest(std::string_view key) const {
        return profile.history().frames.back().value(profile.history().find(key).value());
    }

    int tick = 0;
};

std::vector<std::string> spans_of(const Footage& footage) {
    std::vector<std::string> spans;
    for (const Span& span : footage.frames.back().spans) {
        spans.push_back(std::string(span.depth, '>') + footage.metrics[span.metric].name + ' ' +
                        number_text(span.start) + '+' + number_text(span.length));
    }
    return spans;
}

TEST(Stopwatch, TimersNestAndAddUpAndTheTimeBetweenThemIsNotTheFrames) {
    Timing timing;
    timing.now += 7;
    {
        const Timed tick(&timing.stopwatch, Topic::frame, "tick");
        timing.spend(Topic::system, "a", 1);
        timing.spend(Topic::system, "b", 2);
        timing.spend(Topic::system, "b", 2);
        timing.spend(Topic::system, "a", 3);
    }
    timing.now += 50;
    timing.spend(Topic::render, "a", 4);
    EXPECT_EQ(timing.end_frame().start, 7);
    EXPECT_THAT(spans_of(timing.profile.history()), ElementsAre("tick 0+8", ">a 0+1", ">b 1+4", ">a 5+3", "a 8+4"));
    EXPECT_EQ(timing.latest("frame/frame"), 12);
    EXPECT_EQ(timing.latest("system/a"), 4);
    EXPECT_EQ(timing.latest("render/a"), 4);
}

TEST(Stopwatch, ACounterStartsAnewInEachFrameAndAGaugeStays) {
    Timing timing;
    timing.stopwatch.count({Topic::game, "shots"}, 2);
    timing.stopwatch.count({Topic::game, "shots"}, 3);
    timing.stopwatch.gauge({Topic::game, "shots"}, 99);
    timing.stopwatch.gauge({Topic::game, "heat", "K", 300}, 280);
    timing.stopwatch.gauge({Topic::game, "heat"}, std::nan(""));
    timing.end_frame();
    EXPECT_EQ(timing.latest("game/shots"), 5);
    timing.end_frame();
    EXPECT_EQ(timing.latest("game/shots"), 0);
    EXPECT_EQ(timing.latest("game/heat"), 280);
    EXPECT_EQ(timing.profile.history().metrics.back().unit, "K");
    EXPECT_EQ(timing.profile.history().metrics.back().budget, 300);
}

TEST(Stopwatch, AGameCannotMakeItGrowWithoutEnd) {
    Timing timing;
    for (int index = 0; index < 5000; ++index) {
        timing.spend(Topic::game, std::to_string(index), 1);
        timing.stopwatch.note("log", std::to_string(index));
    }
    const Frame& frame = timing.end_frame();
    EXPECT_EQ(frame.values.size(), Stopwatch::max_metrics);
    EXPECT_LE(frame.spans.size(), Stopwatch::max_spans);
    EXPECT_EQ(frame.events.size(), Stopwatch::max_events + 1);
    EXPECT_EQ(frame.events.back().times, 4950);
    EXPECT_EQ(frame.value(whole_frame), 5000);
}

TEST(Profile, ItsStatisticsAreOfTheFramesThatItKeeps) {
    Timing timing;
    timing.profile.settings.history = 100;
    timing.ticks({1000});
    for (int index = 0; index < 100; ++index) {
        timing.ticks({index * 37 % 100 + 1.0});
    }
    timing.profile.set_budget("frame/tick", 90);
    const Summary summary = timing.profile.history().summary(*timing.profile.history().find("frame/tick"));
    EXPECT_THAT(
        (std::array{summary.least, summary.p50, summary.p95, summary.p99, summary.most, summary.mean, summary.last}),
        ElementsAre(1, 50, 95, 99, 100, 50.5, 64));
    EXPECT_EQ(summary.over_budget, 10);
}

TEST(Profile, ATriggerKeepsTheFramesAroundARiseOnce) {
    Timing timing;
    timing.profile.settings = {.before = 2, .after = 1, .triggers = {{"frame/tick", 10}}};
    timing.ticks({1, 2, 3, 10, 20});
    EXPECT_TRUE(timing.profile.captures().empty());
    timing.ticks({21, 22, 23, 1});
    ASSERT_EQ(timing.profile.captures().size(), 1);
    const Capture& capture = timing.profile.captures().front();
    EXPECT_EQ(capture.title, "Tick 5: tick came to 20.0 ms");
    EXPECT_EQ(capture.footage.frames.front().tick, 3);
    EXPECT_EQ(capture.footage.frames.back().tick, 6);
    for (int spike = 0; spike < 20; ++spike) {
        timing.ticks({30, 1});
    }
    EXPECT_EQ(timing.profile.captures().size(), Profile::max_captures);
}

TEST(Profile, ItsSettingsAreKeptInTheProjectAndNeverThroughALink) {
    const ScratchFolder project;
    ASSERT_TRUE(save_settings(project.path(), {.history = 120, .triggers = {}, .budgets = {{"system/logic", 2}}}));
    const Settings read = load_settings(project.path());
    EXPECT_EQ(read.history, 120);
    EXPECT_TRUE(read.triggers.empty());
    EXPECT_EQ(read.budgets.at("system/logic"), 2);
    project.write(".pinwheel/profiler.json", R"({"history": 1e30, "after": "x", "triggers": 3})");
    EXPECT_EQ(load_settings(project.path()).history, Settings().history);

    const ScratchFolder linked;
    std::filesystem::create_directory_symlink(project.path(".pinwheel"), linked.path(".pinwheel"));
    EXPECT_FALSE(save_settings(linked.path(), {}));
}

TEST(TraceFile, ItHoldsChromesEventsInMicrosecondsAndReadsBack) {
    Timing timing;
    timing.now += 2;
    timing.spend(Topic::behavior, "a \"b\".lua", 3);
    timing.stopwatch.gauge({Topic::world, "entities"}, 4);
    timing.stopwatch.note("log", "line\nbreak");
    timing.end_frame();
    const std::string text = trace_text(timing.profile.history());
    const Result<Json> json = parse_json(text, "");
    ASSERT_TRUE(json);
    const Json& events = (*json)["traceEvents"];
    EXPECT_EQ(events.item(2)["name"], Json("a \"b\".lua"));
    EXPECT_EQ(events.item(2)["ph"], Json("X"));
    EXPECT_EQ(events.item(2)["ts"], Json(2000));
    EXPECT_NEAR(events.item(2)["dur"].number(), 3000, 0.01);
    EXPECT_EQ(events.item(3)["args"]["value"], Json(4));
    EXPECT_EQ(events.item(4)["args"]["subject"], Json("line\nbreak"));
    const Result<Footage> read = read_trace(text, "");
    ASSERT_TRUE(read);
    EXPECT_EQ(trace_text(*read), text);
}

TEST(TraceFile, WhatItDidNotWriteIsRefusedOrMended) {
    EXPECT_THAT(describe(read_trace(R"({"traceEvents": []})", "a.json").problem()),
                HasSubstr("a.json: expected a trace"));
    EXPECT_THAT(read_trace(R"({"pinwheel": {"format": 2}})", "").problem().message, HasSubstr("newer"));
    const Result<Footage> odd = read_trace(
        R"({"pinwheel": {"metrics": [7], "frames": [{"tick": 1e300, "values": [1, 2, 3], "spans": [[5, 0, 0, 1], [0, -4]]}]}})",
        "");
    ASSERT_TRUE(odd);
    EXPECT_EQ(odd->frames[0].values.size(), 1);
    EXPECT_THAT(spans_of(*odd), ElementsAre(" 0+0"));
}

struct MeasuredGame {
    Playing playing{actor("one") + actor("two") + R"({"id": "script", "asset": "b.lua"})",
                    {{"a.behavior.json", graph(on("update", "count") + R"({"id": "count", "type": "profiler_count",
                         "in": {"name": "pulses", "amount": 3}})")},
                     {"b.lua", R"(function on_update() profiler.gauge("heat", 7, "K", 5) print("hi")
                                                       game.spawn{width = 4}:destroy() end)"}}};
    Stopwatch stopwatch;
    Profile profile;

    void tick() {
        playing.world().meter = &stopwatch;
        playing.tick();
        gauge_world(stopwatch, playing.game());
        profile.add(stopwatch.metrics(), stopwatch.take_frame(playing.world().tick));
    }
};

TEST(Profiling, AGameReportsItsSystemsBehaviorsCountsAndEventsAndPlaysTheSame) {
    MeasuredGame game;
    MeasuredGame unmeasured;
    game.tick();
    unmeasured.playing.tick();
    EXPECT_EQ(world_hash(game.playing.world()), world_hash(unmeasured.playing.world()));
    const Footage& history = game.profile.history();
    for (const char* key : {"frame/tick", "system/collisions", "behavior/a.behavior.json", "behavior/b.lua"}) {
        EXPECT_TRUE(history.find(key)) << key;
    }
    EXPECT_EQ(history.mean(history.find("game/pulses").value()), 6);
    EXPECT_EQ(history.mean(history.find("world/behaviors").value()), 3);
    std::vector<std::string> events;
    for (const Happening& event : history.frames.back().events) {
        events.push_back(event.what + ' ' + event.subject);
    }
    EXPECT_THAT(events, ElementsAre("made sprite", "destroyed sprite", "log hi"));

    const std::vector<std::string> lines = profile_lines(profile_report(history, game.playing.game()));
    EXPECT_THAT(lines, Contains(HasSubstr("7 K  game/heat, over its budget in 1 tick")));
    EXPECT_THAT(lines,
                Contains(R"(a.behavior.json: "update" runs one at a time: "count" has an effect whose order shows)"));
}

TEST(Profiling, TheSurveyListsTablesAndAPageOfOne) {
    MeasuredGame game;
    const Json tables = survey_tables(game.playing.game());
    const auto sprites = std::ranges::find(tables.items(), Json::array({"sprite"}),
                                           [](const Json& table) { return table["components"]; });
    ASSERT_NE(sprites, tables.items().end());
    EXPECT_EQ((*sprites)["rows"], Json(2));
    const Json rows =
        survey_entities(game.playing.game(), {static_cast<std::size_t>((*sprites)["number"].number()), 1});
    ASSERT_EQ(rows.items().size(), 1);
    EXPECT_EQ(rows.item(0)["name"], Json("two"));
    EXPECT_EQ(rows.item(0)["values"]["props"]["width"], Json(32));
    EXPECT_TRUE(survey_entities(game.playing.game(), {999, 0}).items().empty());
}

} // namespace
} // namespace pinwheel::profiler
