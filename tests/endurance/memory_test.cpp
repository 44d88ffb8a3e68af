#include "audio/mixer.h"
#include "editor/editor_rig.h"
#include "endurance/length.h"
#include "player/screen/live_play.h"
#include "player/templates.h"
#include "render/world_painter.h"
#include "sim/scenes.h"

#include <gtest/gtest.h>
#include <malloc.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::size_t heap_bytes() {
    const struct mallinfo2 heap = ::mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// Caches fill at first, and garbage comes and goes. So the peak of the last third is held against that of the first.
void expect_no_growth(std::span<const std::size_t> samples) {
    constexpr std::size_t noise = 32U << 10;
    const std::size_t early = std::ranges::max(samples.first(samples.size() / 3));
    const std::size_t late = std::ranges::max(samples.last(samples.size() / 3));
    EXPECT_LE(late, early + noise);
    std::printf("%9zu bytes at first, %9zu at last\n", early, late);
}

Tape longest_tape(const Template& example, const Project& project) {
    Tape longest;
    for (const auto& [path, text] : example.files) {
        Problems problems;
        if (path.starts_with("tests/")) {
            longest = std::max(longest, read_tape(text, path, actions_of(project), problems),
                               [](const Tape& a, const Tape& b) { return a.frames < b.frames; });
        }
    }
    return longest;
}

TEST(Memory, DoesNotGrowInAnHourOfAnyExample) {
    for (const Template& example : templates()) {
        if (!example.is_example) {
            continue;
        }
        SCOPED_TRACE(example.name);
        std::printf("%-14s", example.name.c_str());
        const Project project = preview_project(example);
        const Tape tape = longest_tape(example, project);
        ASSERT_GT(tape.frames, 0);
        std::vector<std::vector<InputEvent>> input(tape.frames + 1);
        for (const auto& [frame, event] : tape.events) {
            input[frame].push_back(event);
        }

        // The dice fall differently in each round, so it takes about four to meet all that a game can do.
        const int ticks = length(std::max(9000, 12 * tape.frames), 60 * 60 * ticks_per_second);
        std::vector<std::size_t> samples;
        samples.reserve(ticks);
        Game game(project, tape.seed);
        TextureStore textures;
        WorldPainter painter(textures);
        DrawList list;
        Mixer mixer;
        // One game all along: the tape plays round and round, and the scene restarts with it.
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick % tape.frames == tape.frames - 1) {
                ASSERT_TRUE(request_scene_step(game.world(), {SceneStep::Type::restart}));
            }
            game.tick(input[tick % tape.frames + 1]);
            mixer.mix(game.world());
            game.take_log();
            ASSERT_EQ(described(game.take_errors()), std::vector<std::string>());
            if (tick % 10 == 0) {
                painter.paint_game(game.world(), list, {640, 360});
                samples.push_back(heap_bytes() + game.bytes());
            }
        }
        ASSERT_EQ(game.world().tick, ticks);
        expect_no_growth(samples);
    }
}

TEST(Memory, DoesNotGrowInAThousandRoundsOfPlayReloadAndStop) {
    const auto& example = find_template("space-shooter")->files;
    const std::string script = "logic/menu.lua";
    EditorRig rig(Files(example.begin(), example.end()));
    std::vector<std::size_t> samples(length(60, 1000));
    for (std::size_t round = 0; round < samples.size(); ++round) {
        rig.click("Toolbar/Play");
        ASSERT_EQ(rig.session().play_state(), PlayState::playing);
        const std::string text = std::string(example.at(script)) + "-- " + std::to_string(1000 + round);
        rig.project.write(script, text);
        for (int frames = 0; rig.session().live_play()->game().world().project->find(script)->source != text;
             ++frames) {
            ASSERT_LT(frames, 600);
            rig.run_frames(1);
        }
        rig.run_frames(10);
        rig.click("Toolbar/Stop");
        // Undo keeps every version of the script, as it should. What is undone goes with the next change.
        rig.undo();
        ASSERT_TRUE(rig.session().save());
        ASSERT_EQ(rig.project.read(script), example.at(script));
        rig.desktop.sound.clear();
        samples[round] = heap_bytes();
    }
    expect_no_growth(samples);
}

} // namespace
} // namespace pinwheel
