#include "logic/compiler/compile.h"
#include "playing.h"
#include "random_game.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

std::string events_at(std::int64_t tick) {
    return tick % 5 == 1 ? R"("press": "left")" : tick % 5 == 3 ? R"("release": "left")" : "";
}

int handlers_in_blocks(const Project& project) {
    SymbolTable symbols;
    Problems problems;
    const Program program = compile(read_graph(project, *project.find("a.behavior.json")), symbols, problems);
    return static_cast<int>(std::ranges::count(program.handlers, "", &Handler::why_one_at_a_time));
}

TEST(Laws, BothModesOfTheVmAgreeOnRandomGraphs) {
    int in_blocks = 0;
    int with_errors = 0;
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        // A whole block and a part of one.
        const RandomGame game = random_game(random, 140, seed % 3 == 0);
        Playing single(game.objects, game.files, VmMode::one_at_a_time, seed);
        Playing blocks(game.objects, game.files, VmMode::blocks, seed);
        for (int tick = 1; tick <= 6; ++tick) {
            single.tick(1, events_at(tick));
            blocks.tick(1, events_at(tick));
            ASSERT_EQ(world_hash(blocks.world()), world_hash(single.world())) << game.files.at("a.behavior.json");
        }
        const std::vector<std::string> errors = single.errors();
        ASSERT_EQ(blocks.errors(), errors);
        in_blocks += handlers_in_blocks(*single.world().project);
        with_errors += errors.empty() ? 0 : 1;
    }
    // The law says nothing unless the graphs reach both the block mode and its errors, and not only errors.
    EXPECT_GT(in_blocks, 200);
    EXPECT_GT(with_errors, 10);
    EXPECT_LT(with_errors, 110);
}

TEST(Laws, ARestoredCheckpointPlaysOnToTheSameHashes) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const RandomGame game = random_game(random, 30, true);
        Playing playing(game.objects, game.files, VmMode::fastest, seed);
        std::vector<WorldState> checkpoints;
        std::vector<std::string> hashes;
        for (int tick = 1; tick <= 12; ++tick) {
            checkpoints.push_back(playing.world().checkpoint());
            playing.tick(1, events_at(tick));
            hashes.push_back(world_hash(playing.world()));
        }
        for (int attempt = 0; attempt < 3; ++attempt) {
            playing.world().restore(checkpoints[random.below(checkpoints.size())]);
            while (playing.world().tick < 12) {
                playing.tick(1, events_at(playing.world().tick + 1));
                ASSERT_EQ(world_hash(playing.world()), hashes[playing.world().tick - 1]);
            }
        }
    }
}

} // namespace
} // namespace pinwheel
