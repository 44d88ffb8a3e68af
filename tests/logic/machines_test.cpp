#include "logic/compiler/compile.h"
#include "playing.h"
#include "sim/world_hash.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string machine_path = "m.statemachine.json";

/// Runs the machine in every tick, with the behaviour's `n` as its own, and logs its value.
const std::string runner = graph(on("update", "run") + R"({"id": "v", "type": "variables", "get": ["n"]},
    {"id": "run", "type": "run_machine", "machine": "m.statemachine.json", "in": {"n": {"from": "v.n"}}, "next": {"then": "say"}},)" +
                                     say("say", "<run.value"),
                                 R"({"id": "n", "kind": "number"})");

Files machine_of(const std::string& nodes, const std::string& behavior = runner) {
    return {{machine_path, graph(nodes, R"({"id": "n", "kind": "number"})")}, {"a.behavior.json", behavior}};
}

std::string transition(const std::string& id, const std::string& condition, const std::string& to,
                       const std::string& rest = "", const std::string& inputs = "") {
    return fmt::format(R"({{"id": "{0}_if", "type": "expression", "formula": "{1}"}},
        {{"id": "{0}", "type": "transition", {3} "in": {{{4} "condition": {{"from": "{0}_if.result"}}}}, "next": {{"to": "{2}"}}}},)",
                       id, condition, to, rest, inputs);
}

void set_n(Playing& playing, std::uint32_t row, double n) {
    playing.world().behaviors.at(0).variables.at(0).values.at(row) = n;
}

TEST(Machines, ExitEnterAndUpdateRunInOrderAndEachInstanceHasItsOwnState) {
    Playing playing(
        actor("one") + actor("two"),
        machine_of(
            R"({"id": "a", "type": "state", "start": true, "in": {"value": 1}, "next": {"enter": "in_a", "exit": "out_a", "way1": "t"}},
                                  {"id": "b", "type": "state", "in": {"value": 2}, "next": {"enter": "in_b", "update": "at_b"}},)" +
            transition("t", "n > 0", "b") + say("in_a", "+a") + say("out_a", "-a") + say("in_b", "+b") +
            say("at_b", "b")));
    EXPECT_EQ(playing.tick(), "+a 1 +a 1");
    set_n(playing, 1, 1);
    EXPECT_EQ(playing.tick(), "1 -a +b b 2");
    EXPECT_EQ(playing.tick(), "1 b 2");
}

TEST(Machines, WaysOutAreTriedInOrderOneATickAndThoseOfAnyStateFirst) {
    Playing playing(
        actor("hero"),
        machine_of(
            R"({"id": "a", "type": "state", "start": true, "in": {"value": 1}, "next": {"way10": "late", "way9": "early"}},
                                  {"id": "b", "type": "state", "in": {"value": 2}, "next": {"way1": "on"}}, {"id": "c", "type": "state", "in": {"value": 3}},
                                  {"id": "d", "type": "state", "in": {"value": 4}, "next": {"enter": "in_d"}}, {"id": "any", "type": "any_state", "next": {"way1": "all"}},)" +
            transition("late", "true", "c") + transition("early", "true", "b") + transition("on", "true", "c") +
            transition("all", "n > 0", "d") + say("in_d", "+d")));
    EXPECT_EQ(playing.tick(3), "2 3 3");
    set_n(playing, 0, 1);
    EXPECT_EQ(playing.tick(2), "+d 4 4");
}

const std::string mixer = R"({"id": "both", "type": "blend"},
    {"id": "mix", "type": "mix", "in": {"a": {"from": "both.from"}, "b": {"from": "both.to"}, "share": {"from": "both.progress"}}},)";

/// State `sI` is worth 100 × I, by the node `workI`, and goes on to the next when `n` says so.
std::string twenty_states(bool blends) {
    std::string nodes = mixer;
    for (int i = 0; i < 20; ++i) {
        nodes += fmt::format(R"({{"id": "work{0}", "type": "expression", "formula": "{0} * 100 + n * 0"}},
            {{"id": "s{0}", "type": "state", "start": {1}, "in": {{"value": {{"from": "work{0}.result"}}}}, "next": {{"way1": "t{0}"}}}},)",
                             i, i == 0);
        nodes += transition(fmt::format("t{}", i), fmt::format("n > {}", i), fmt::format("s{}", (i + 1) % 20),
                            blends ? R"("seconds": 0.067,)" : "", blends ? R"("mix": {"from": "mix.result"},)" : "");
    }
    return nodes;
}

TEST(Machines, OfTwentyStatesOnlyTheCurrentOnesWorkRunsAndDuringABlendOnlyTwo) {
    Playing playing(actor("hero"), machine_of(twenty_states(true)));
    playing.game().watch({machine_path});
    std::map<std::string, std::uint64_t> counts;
    const auto work_in_a_tick = [&] {
        playing.tick();
        std::string ran;
        for (const Json& node : playing.world().project->find(machine_path)->records(Section::nodes)) {
            const std::string id(id_of(node));
            const Trace::Mark* mark = playing.game().trace().find({machine_path, id}, Trace::Of::node);
            for (; mark != nullptr && (id.starts_with("work") || id == "mix") && counts[id] < mark->count;
                 ++counts[id]) {
                ran += id + ' ';
            }
        }
        return ran;
    };
    EXPECT_EQ(work_in_a_tick(), "work0 ");
    set_n(playing, 0, 1);
    for (int tick = 0; tick < 3; ++tick) {
        EXPECT_EQ(work_in_a_tick(), "mix work0 work1 ");
    }
    EXPECT_EQ(work_in_a_tick(), "work1 ");
    EXPECT_EQ(work_in_a_tick(), "work1 ");
}

TEST(Machines, EachInstanceHasABlendsClockToItself) {
    Playing playing(actor("one") + actor("two"), machine_of(twenty_states(true)));
    set_n(playing, 0, 1);
    EXPECT_EQ(playing.tick(2), "25 0 50 0");
    set_n(playing, 1, 1);
    EXPECT_EQ(playing.tick(3), "75 25 100 50 100 75");
}

TEST(Machines, CutsHaveNoCodeForBlending) {
    const auto listing = [](bool blends) {
        const Project project = project_of(machine_of(twenty_states(blends)));
        SymbolTable symbols;
        Problems problems;
        return disassemble(compile(read_graph(project, *project.find("a.behavior.json")), symbols, problems), symbols);
    };
    EXPECT_THAT(listing(true), HasSubstr("#via"));
    EXPECT_THAT(listing(false),
                testing::AllOf(HasSubstr("#state"), testing::Not(HasSubstr("#via")), testing::Not(HasSubstr("#from"))));
}

TEST(Machines, BothOfTheVmsModesGiveTheSameWorld) {
    const std::string mover = graph(on("update", "run") + R"({"id": "r", "type": "random", "in": {"max": 22}},
        {"id": "run", "type": "run_machine", "machine": "m.statemachine.json", "in": {"n": {"from": "r.value"}}, "next": {"then": "put"}},
        {"id": "high", "type": "compare", "in": {"a": {"from": "r.value"}, "b": 11}},
        {"id": "pick", "type": "select", "in": {"condition": {"from": "high.result"}, "yes": {"from": "run.value"}, "no": {"from": "r.value"}}},
        {"id": "put", "type": "move", "in": {"dx": {"from": "run.value"}, "dy": {"from": "pick.result"}}})");
    std::string crowd;
    for (int i = 0; i < 150; ++i) {
        crowd += actor(fmt::format("a{}", i));
    }
    Playing single(crowd, machine_of(twenty_states(true), mover), VmMode::one_at_a_time);
    Playing blocks(crowd, machine_of(twenty_states(true), mover), VmMode::blocks);
    single.tick(40);
    blocks.tick(40);
    EXPECT_EQ(world_hash(single.world()), world_hash(blocks.world()));
    SymbolTable symbols;
    Problems problems;
    const Project& project = *blocks.world().project;
    EXPECT_EQ(compile(read_graph(project, *project.find("a.behavior.json")), symbols, problems)
                  .handlers.at(0)
                  .why_one_at_a_time,
              "");
}

const std::string two_states =
    R"({"id": "shut", "type": "state", "next": {"exit": "bye"}}, {"id": "open", "type": "state", "next": {"enter": "hello"}},)" +
    say("bye", "bye") + say("hello", "hello");
const std::string branch =
    R"({"id": "which", "type": "state_branch", "machine": "m.statemachine.json", "next": {"shut": "s", "open": "o"}},)" +
    say("s", "shut") + say("o", "open");

TEST(Machines, SetStateAndStateBranchNeedNoTicksAndBeginInNoState) {
    Playing playing(
        actor("hero"),
        machine_of(two_states,
                   graph(on("update", "which") + on("key_down", "set.shut") + on("key_held", "set.shut") +
                         on("key_up", "set.open") +
                         R"({"id": "set", "type": "set_state", "machine": "m.statemachine.json"},)" + branch)));
    EXPECT_EQ(playing.tick(), "");
    EXPECT_EQ(playing.tick(2, R"("key_down": "Space")"), "shut shut");
    EXPECT_EQ(playing.tick(1, R"("key_up": "Space")"), "bye hello open");
}

TEST(Machines, ABehaviourThatIsRunAsANodeStartsInNoState) {
    Files files =
        machine_of(two_states,
                   graph(on("update", "set.shut") +
                         R"({"id": "set", "type": "set_state", "machine": "m.statemachine.json", "next": {"then": "c"}},
                                                                             {"id": "c", "type": "run_behavior", "behavior": "b.behavior.json"})"));
    files["b.behavior.json"] = graph(
        R"({"id": "go", "type": "start", "next": {"then": "both"}}, {"id": "both", "type": "sequence", "next": {"a": "which", "b": "set.open"}},
                                        {"id": "set", "type": "set_state", "machine": "m.statemachine.json"},)" +
        branch);
    EXPECT_EQ(Playing(actor("hero"), files).tick(2), "hello hello");
}

TEST(Machines, AWaitInAStatesFlowHoldsUpOnlyThatFlow) {
    Playing playing(
        actor("hero"),
        machine_of(R"({"id": "a", "type": "state", "start": true, "in": {"value": 1}, "next": {"enter": "wait"}},
        {"id": "wait", "type": "wait", "in": {"seconds": 0}, "next": {"then": "late"}},)" +
                   say("late", "late")));
    EXPECT_EQ(playing.tick(3), "1 late 1 1");
}

TEST(Machines, MistakesAreErrorsAtTheirNodes) {
    const auto faults_of = [](const std::string& nodes) { return faults_in({{machine_path, graph(nodes)}}); };
    EXPECT_THAT(faults_of(R"({"id": "t", "type": "transition"})"),
                ElementsAre(HasSubstr(R"(node "t": "to" needs a link)")));
    EXPECT_THAT(faults_of(R"({"id": "a", "type": "state", "next": {"update": "b"}}, {"id": "b", "type": "state"})"),
                ElementsAre(HasSubstr("a transition leads to a state")));
    EXPECT_THAT(
        faults_of(R"({"id": "a", "type": "state", "start": true}, {"id": "b", "type": "state", "start": true})"),
        ElementsAre(HasSubstr(R"(node "b": a graph has one start state)")));
    EXPECT_THAT(faults_of(R"({"id": "u", "type": "on_update"})"),
                ElementsAre(HasSubstr("On update belongs in a behavior")));
    EXPECT_THAT(faults_in(machine_of(two_states,
                                     graph(on("update", "set.opne") +
                                           R"({"id": "set", "type": "set_state", "machine": "m.statemachine.json"})"))),
                ElementsAre(HasSubstr(R"(did you mean "open"?)")));
}

TEST(Machines, WhatAStateWaitsForEndsWhenItIsLeftButNotWhatItsExitDoes) {
    Playing playing(
        actor("stays") + actor("leaves", R"({"n": 1})"),
        machine_of(
            R"({"id": "a", "type": "state", "start": true, "next": {"enter": "slide", "exit": "later", "way1": "t"}}, {"id": "b", "type": "state"},
        {"id": "slide", "type": "tween", "in": {"to": 9, "seconds": 0.05}, "next": {"then": "wait"}},
        {"id": "wait", "type": "wait", "in": {"seconds": 0.05}, "next": {"then": "in_a"}},
        {"id": "later", "type": "wait", "in": {"seconds": 0.05}, "next": {"then": "out_a"}},)" +
            transition("t", "n > 0", "b") + say("in_a", "+a") + say("out_a", "-a")));
    EXPECT_EQ(playing.tick(5), "0 0 0 0 0 0 +a -a 0 0 0 0");
    EXPECT_EQ(playing.position("stays").x, 9);
    EXPECT_EQ(playing.position("leaves").x, 0);
}

TEST(Machines, AnActionsOutputIsReadOnlyInItsOwnFlow) {
    const auto faults = [](const std::string& state, const std::string& after_loop) {
        return faults_in(machine_of(R"({"id": "loop", "type": "repeat", "next": {)" + after_loop + "}}," +
                                    say("say", "<loop.index") + R"({"id": "a", "type": "state", "start": true, )" +
                                    state + "}"));
    };
    const auto refused = ElementsAre(HasSubstr(R"(it reads from "loop", which does not run in the same flow)"));
    EXPECT_THAT(faults(R"("next": {"enter": "loop"})", R"("body": "say")"), testing::IsEmpty());
    EXPECT_THAT(faults(R"("next": {"enter": "loop", "update": "say"})", ""), refused);
    EXPECT_THAT(faults(R"("next": {"enter": "loop"}, "in": {"value": {"from": "loop.index"}})", ""), refused);
}

} // namespace
} // namespace pinwheel
