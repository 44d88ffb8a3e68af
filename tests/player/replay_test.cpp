#include "player/diagnose.h"
#include "player/replay.h"
#include "player/templates.h"
#include "sim/world_hash.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Outcome {
    int frames = 0;
    std::vector<std::string> failures;
};

/// The game is won in tick 30, and restarts on a jump.
Outcome play(const std::string& tape_text) {
    const Project project = project_of({
        {"main.scene.json",
         holding(R"({"id": "top", "type": "group", "pos": [5, 0]}, {"id": "logic", "asset": "a.behavior.json"},
            {"id": "Hero", "parent": "top", "type": "sprite", "props": {"velocity": [7, 0], "color": "#ff0000"}})")},
        {"a.behavior.json", R"({"nodes": [
            {"id": "timer", "type": "on_timer", "seconds": 0.5, "next": {"then": "win"}}, {"id": "win", "type": "win_game"},
            {"id": "jump", "type": "on_action_pressed", "next": {"then": "again"}}, {"id": "again", "type": "restart_game"}]})"},
    });
    Problems problems;
    const Tape tape = read_tape(tape_text, "t", actions_of(project), problems);
    Replay replay(project, tape);
    append(problems, replay.check_expectations());
    while (!replay.is_over()) {
        replay.step();
        append(problems, replay.check_expectations());
    }
    return {replay.frame(), described(problems)};
}

TEST(Replay, AnEndedGameStopsTheRunUnlessTheTapeHasLaterEvents) {
    EXPECT_EQ(play(R"({"frames": 100})").frames, 30);
    EXPECT_EQ(play(R"({"frames": 100, "events": [{"f": 40, "press": "left"}]})").frames, 40);
    EXPECT_EQ(play(R"({"frames": 100, "events": [{"f": 40, "press": "jump"}]})").frames, 70);
}

TEST(Replay, ClaimsThatHoldPass) {
    EXPECT_THAT(play(R"({"expect": [{"f": 0, "object": "Hero", "x": 5, "color": "#FF0000", "velocity": [7, 0]},
        {"f": 30, "object": "Hero", "x": 8.5, "width": {"min": 32}}, {"f": 1, "object": "Nobody", "count": 0},
        {"f": 29, "state": "running"}, {"f": 99, "state": "won", "score": 0}]})")
                    .failures,
                IsEmpty());
}

TEST(Replay, AFailedClaimGivesTheTickWhatWasExpectedAndWhatIs) {
    EXPECT_THAT(
        play(R"({"expect": [{"f": 0, "object": "Hero", "x": {"min": 6, "max": 7}},
        {"f": 1, "object": "Nobody"},
        {"f": 2, "object": "Hero", "widht": 3},
        {"f": 99, "state": "lost"}]})")
            .failures,
        ElementsAre(R"(t:1: at tick 0, expected the x of "Hero" to be from 6 to 7, but it is 5)",
                    R"(t:2: at tick 1, expected an object with the name or tag "Nobody", but there is none)",
                    R"(t:3: at tick 2, "Hero" has no "widht"; did you mean "width"?)",
                    R"(t:4: when the game ended at tick 30, expected the state to be "lost", but it is "won")"));
}

TEST(Templates, EachIsCanonicalAndHasNoProblems) {
    ASSERT_NE(find_template(default_template), nullptr);
    for (const Template& source : templates()) {
        const Project project = preview_project(source);
        EXPECT_THAT(described(diagnose(project, PictureCheck::whole)), IsEmpty()) << source.name;
        EXPECT_FALSE(source.description.empty()) << source.name;
        for (const auto& [path, asset] : project.assets) {
            const auto file = source.files.find(asset.document_path());
            EXPECT_EQ(write_document(asset), file != source.files.end() ? file->second : "") << path;
        }
    }
}

TEST(Templates, JumpAndRunPlaysOnFromAnyCheckpointToTheSameHash) {
    const Template& source = *find_template("jump-and-run");
    const Project project = preview_project(source);
    Problems problems;
    const Tape tape = read_tape(source.files.at("tests/restart.tape.json"), "", actions_of(project), problems);
    Replay replay(project, tape);
    Random random{5};
    std::vector<WorldState> checkpoints;
    while (!replay.is_over()) {
        if (random.below(50) == 0) {
            checkpoints.push_back(replay.world().checkpoint());
        }
        replay.step();
    }
    const std::string hash = world_hash(replay.world());
    ASSERT_GT(checkpoints.size(), 5);
    for (const WorldState& checkpoint : checkpoints) {
        replay.world().restore(checkpoint);
        EXPECT_NE(world_hash(replay.world()), hash);
        while (!replay.is_over()) {
            replay.step();
        }
        EXPECT_EQ(world_hash(replay.world()), hash) << "from tick " << checkpoint.tick;
    }
}

} // namespace
} // namespace pinwheel
