// Running one handler for all the instances of a group: in blocks where that works, and else in turn.

#include "logic/api/function.h"
#include "logic/behavior_runner.h"
#include "sim/scenes.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// Below this, most of a block's lanes would be empty.
constexpr std::uint32_t least_rows_for_blocks = 24;

bool runs_for_whole_group(Event event) {
    return event == Event::start || event == Event::timer ||
           (event >= Event::action_pressed && event <= Event::update && event != Event::click);
}

} // namespace

bool BehaviorRunner::act_for_all(const BehaviorGroup& group) {
    if (world_.overlays.empty() || group.selves.empty()) {
        return true;
    }
    act_for(world_, group.selves.front());
    return std::ranges::all_of(group.selves,
                               [&](Entity self) { return world_.get<Presence>(self).level == world_.acting; });
}

void BehaviorRunner::run_all(std::uint32_t index, Runnable& runnable, Wanted wanted) {
    const Timed timed = time_behavior(world_, index);
    const std::uint32_t rows = world_.behaviors[index].size();
    run_in_turn(index, runnable, wanted, may_try_blocks(index, runnable) ? run_in_blocks(index, runnable, wanted) : 0,
                rows);
}

bool BehaviorRunner::may_try_blocks(std::uint32_t index, Runnable& runnable) {
    if (mode_ == VmMode::one_at_a_time || !runnable.handler->why_one_at_a_time.empty()) {
        return false;
    }
    if (runnable.runs_to_rest > 0) {
        --runnable.runs_to_rest;
        return false;
    }
    const BehaviorGroup& group = world_.behaviors[index];
    if (mode_ == VmMode::fastest && group.size() < least_rows_for_blocks) {
        runnable.hindrance = Hindrance::few;
    } else if (!act_for_all(group)) {
        runnable.hindrance = Hindrance::several_scenes;
    } else {
        OwnerAddresses& owners = behavior_of(index).owners;
        owners.refresh(world_, group);
        runnable.hindrance =
            owners.distinct() || !runnable.handler->writes_owner ? Hindrance::none : Hindrance::shared_owner;
    }
    return runnable.hindrance == Hindrance::none;
}

std::uint32_t BehaviorRunner::run_in_blocks(std::uint32_t index, Runnable& runnable, Wanted wanted) {
    BlockVm& vm = runnable.blocks ? *runnable.blocks : runnable.blocks.emplace(*runnable.handler);
    OwnerAddresses& owners = behavior_of(index).owners;
    const std::uint64_t layout = world_.layout_version();
    const std::uint32_t rows = world_.behaviors[index].size();
    std::uint32_t first = 0;
    std::uint32_t in_blocks = 0;
    // The owners from here on have moved without the index of solids knowing.
    std::uint32_t unnoted = 0;
    const auto is_worth_going_on = [&] { return mode_ == VmMode::blocks || first <= 2 * in_blocks + 4 * block_lanes; };
    while (first < rows && world_.layout_version() == layout && is_worth_going_on()) {
        BehaviorGroup& group = world_.behaviors[index];
        const std::uint32_t end = std::min(first + block_lanes, rows);
        for (std::uint32_t row = first; row < end && wanted.only_chosen; ++row) {
            chosen_[row] = chosen_[row] == wanted.flags ? group.flags[row] : 0;
        }
        const auto chosen = std::span(wanted.only_chosen ? chosen_ : group.flags).subspan(first, end - first);
        if (const Instruction* tied = vm.run(call_, group, owners, first, chosen, wanted.flags, faults_)) {
            runnable.tied_at = tied;
            for (; unnoted < first && runnable.handler->writes_owner; ++unnoted) {
                world_.solids.note_change(group.owners[unnoted]);
            }
            run_in_turn(index, runnable, wanted, first, end);
            unnoted = end;
        } else {
            in_blocks += end - first;
        }
        for (Fault& fault : faults_) {
            report(index, std::move(fault));
        }
        first = end;
    }
    if (unnoted < first && runnable.handler->writes_owner) {
        world_.solids.forget();
    }
    if (in_blocks < rows) {
        runnable.hindrance = 2 * in_blocks < rows ? Hindrance::most_tied : Hindrance::some_tied;
        runnable.runs_to_rest = 2 * in_blocks < rows && mode_ == VmMode::fastest ? 15 : 0;
    }
    return first;
}

void BehaviorRunner::run_in_turn(std::uint32_t index, Runnable& runnable, Wanted wanted, std::uint32_t first,
                                 std::uint32_t end) {
    for (std::uint32_t row = first; row < end; ++row) {
        const BehaviorGroup& group = world_.behaviors[index];
        if (group.flags[row] == wanted.flags && (!wanted.only_chosen || chosen_[row] == wanted.flags)) {
            act_for(world_, group.selves[row]);
            if (std::optional<Fault> fault = runnable.single.run(call_, {index, row}, {}, steps_left_)) {
                report(index, std::move(*fault));
            }
        }
    }
}

std::vector<BehaviorRunner::Pace> BehaviorRunner::paces_of(std::uint32_t group) const {
    const Behavior& behavior = behaviors_.at(world_.behaviors[group].asset);
    const auto why = [&](const Runnable& runnable) -> std::string {
        if (!runs_for_whole_group(runnable.handler->event)) {
            return "its event comes to each instance apart";
        }
        switch (runnable.hindrance) {
        case Hindrance::none: break;
        case Hindrance::few: return fmt::format("fewer than {} instances would gain nothing", least_rows_for_blocks);
        case Hindrance::several_scenes: return "its instances are in several scenes";
        case Hindrance::shared_owner: return "two instances write to the same owner";
        case Hindrance::some_tied: return "for a few instances, " + describe_tie(behavior.program, *runnable.tied_at);
        case Hindrance::most_tied: return describe_tie(behavior.program, *runnable.tied_at);
        }
        return runnable.handler->why_one_at_a_time;
    };
    std::vector<Pace> paces;
    for (const Runnable& runnable : behavior.runnables) {
        if (runnable.handler->event != Event::call) {
            paces.push_back({behavior.program.nodes[runnable.handler->node].id, why(runnable)});
        }
    }
    return paces;
}

} // namespace pinwheel
