// Which graphs run in blocks, and that a block which meets a tie leaves no trace.
#include "logic/compiler/compile.h"
#include "model/files/load.h"
#include "playing.h"
#include "sim/world_hash.h"
#include "support/source_dir.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// `more` are objects that come after them.
std::string crowd_of(int count, const std::string& more = "") {
    std::string objects;
    for (int index = 0; index < count; ++index) {
        objects += fmt::format(R"({{"id": "o{0}", "type": "sprite", "pos": [{0}, 0]}},
                                  {{"id": "logic{0}", "parent": "o{0}", "asset": "a.behavior.json"}},)",
                               index);
    }
    return objects + more;
}

/// Plays in both modes, which must agree, and returns why the last handler ran one at a time.
std::string pace_after(int ticks, const std::string& objects, const Files& files) {
    Playing single(objects, files, VmMode::one_at_a_time);
    Playing fastest(objects, files);
    for (int tick = 0; tick < ticks; ++tick) {
        EXPECT_EQ(fastest.tick(), single.tick());
        EXPECT_EQ(world_hash(fastest.world()), world_hash(single.world())) << tick;
    }
    EXPECT_EQ(fastest.errors(), single.errors());
    return fastest.game().behaviors().paces_of(0).back().why_one_at_a_time;
}

Files chasing(const std::string& name, const std::string& port = "x") {
    return {{"a.behavior.json", graph(on("update", "step") + R"(
        {"id": "prey", "type": "find", "in": {"name": ")" +
                                      name + R"("}},
        {"id": "there", "type": "get_position", "in": {"object": {"from": "prey.object"}}},
        {"id": "step", "type": "move", "in": {"dx": {"from": "there.)" +
                                      port + R"("}, "dy": 1}})")}};
}

TEST(Blocks, ACrowdThatChasesSomethingElseRunsInThem) {
    const std::string hero = R"({"id": "hero", "type": "sprite", "pos": [3, 0], "props": {"velocity": [60, 0]}})";
    EXPECT_EQ(pace_after(3, crowd_of(300, hero), chasing("hero")), "");
    EXPECT_EQ(pace_after(3, crowd_of(300, hero), chasing("hero", "world_x")), "");
}

TEST(Blocks, ChasingOneOfTheCrowdOrWhatItCarriesSlowsOnlyThatBlock) {
    EXPECT_EQ(pace_after(3, crowd_of(600), chasing("o200")),
              R"(for a few instances, "there" reads what other instances write)");
    EXPECT_EQ(
        pace_after(3, crowd_of(600, R"({"id": "hat", "parent": "o200", "type": "group"})"), chasing("hat", "world_x")),
        R"(for a few instances, "there" reads what other instances write)");
}

TEST(Blocks, WhatFloatsIsSeenWhereAMovingCameraPutsIt) {
    const std::string hud = R"({"id": "hud", "type": "layer", "props": {"anchor": "top_left"}},
                               {"id": "pan", "parent": "camera", "asset": "a.behavior.json"},)";
    EXPECT_THAT(pace_after(3, hud + crowd_of(100), chasing("hud", "world_x")), testing::HasSubstr("reads what other"));
}

Files with_effect_beyond(int limit, const std::string& effect) {
    return {{"a.behavior.json", graph(on("update", "count") + fmt::format(R"(
        {{"id": "dice", "type": "random"}},
        {{"id": "sum", "type": "expression", "formula": "n + u", "in": {{"u": {{"from": "dice.value"}}}}}},
        {{"id": "count", "type": "variables", "set": ["n"], "in": {{"n": {{"from": "sum.result"}}}}, "next": {{"then": "grow"}}}},
        {{"id": "size", "type": "properties", "get": ["width"]}},
        {{"id": "wider", "type": "expression", "formula": "w + 1", "in": {{"w": {{"from": "size.width"}}}}}},
        {{"id": "grow", "type": "properties", "set": ["width"], "in": {{"width": {{"from": "wider.result"}}}}, "next": {{"then": "step"}}}},
        {{"id": "step", "type": "move", "in": {{"dx": 1}}, "next": {{"then": "check"}}}},
        {{"id": "at", "type": "get_position"}},
        {{"id": "far", "type": "compare", "is": ">", "in": {{"a": {{"from": "at.x"}}, "b": {}}}}},
        {{"id": "check", "type": "branch", "in": {{"condition": {{"from": "far.result"}}}}, "next": {{"true": "it"}}}},
        {{"id": "it", {}}})",
                                                                          limit, effect),
                                      R"({"id": "n", "kind": "number"})")}};
}

TEST(Blocks, AnEffectUnderABranchCostsOnlyTheBlocksThatReachIt) {
    EXPECT_EQ(pace_after(3, crowd_of(400), with_effect_beyond(1000, R"("type": "destroy")")), "");
    for (const char* effect : {R"("type": "destroy")", R"("type": "log", "in": {"message": {"from": "at.x"}})",
                               R"("type": "spawn", "in": {"asset": "a.behavior.json", "x": -9})"}) {
        EXPECT_EQ(pace_after(3, crowd_of(400), with_effect_beyond(399, effect)),
                  R"(for a few instances, "it" has an effect whose order shows)");
    }
    EXPECT_EQ(pace_after(20, crowd_of(900), with_effect_beyond(0, R"("type": "add_score")")),
              R"("it" has an effect whose order shows)");
}

TEST(Blocks, TheOtherHindrancesAreNamed) {
    EXPECT_EQ(pace_after(1, crowd_of(3), chasing("camera")), "fewer than 24 instances would gain nothing");
    EXPECT_EQ(pace_after(1, crowd_of(30, R"({"id": "again", "parent": "o0", "asset": "a.behavior.json"})"),
                         chasing("camera")),
              "two instances write to the same owner");
}

TEST(Blocks, TheGraphsThatAnExampleHasManyOfRunInThem) {
    Problems warnings;
    const Result<Project> project = load_project(ProjectFolder(source_dir() / "examples/jump-and-run"), warnings);
    for (const char* name : {"burst", "follow", "parallax", "spin", "twirl"}) {
        SymbolTable symbols;
        const Asset& asset = *project->find(fmt::format("logic/{}.behavior.json", name));
        const Program program = compile(read_graph(*project, asset), symbols, warnings);
        EXPECT_EQ(std::ranges::find(program.handlers, Event::update, &Handler::event)->why_one_at_a_time, "") << name;
    }
}

} // namespace
} // namespace pinwheel
