// Delivers a tick's events to a world's behaviours: group by group in order of first appearance, and within a group
// handler by handler, each for all instances in order of creation.
#pragma once

#include "logic/scripts.h"
#include "logic/vm/block_vm.h"
#include "logic/vm/single_vm.h"
#include "sim/animation.h"

#include <set>

namespace pinwheel {

/// Which of the VM's modes runs a handler that can run in either. The result is the same.
enum class VmMode : std::uint8_t { fastest, one_at_a_time, blocks };

/// Holds no state of the game, so a world can be restored under it.
class BehaviorRunner {
public:
    /// Compiles every behaviour of the world's project. One with errors does nothing. `scripts` and `trace` must
    /// outlive it.
    BehaviorRunner(World& world, Scripts& scripts, VmMode mode = VmMode::fastest, Trace* trace = nullptr);

    // The phases of a tick, in order.

    /// Runs On start for the instances that were waiting when the tick began. No other event reaches one before that.
    void start();
    void deliver(std::span<const FinishedAnimation> events);
    void deliver(std::span<const ContactEvent> events);
    /// Flows that have waited long enough, and then On timer.
    void run_timers();
    /// Actions, keys and clicks, and then On update.
    void update();
    /// Those that their handlers give rise to are delivered too.
    void deliver_notices();
    /// Likewise, and notices as well.
    void deliver_messages();

    /// The objects of the behaviours that are, or run, this graph.
    std::vector<Entity> instances_running(std::string_view graph) const;

    /// How one of a graph's handlers has been running.
    struct Pace {
        /// The id of the event's node.
        std::string_view node;
        /// Why not all in blocks; empty if so.
        std::string why_one_at_a_time;
    };
    /// Empty for a script.
    std::vector<Pace> paces_of(std::uint32_t group) const;

    /// The runtime errors since the last call. Each switched its instance off; a node is reported only once.
    Problems take_errors() { return std::exchange(errors_, {}); }

private:
    /// What kept a handler from running in blocks the last time, though its code would allow it.
    enum class Hindrance : std::uint8_t { none, few, several_scenes, shared_owner, some_tied, most_tied };

    struct Runnable {
        const Handler* handler;
        SingleVm single;
        /// Made when first needed.
        std::optional<BlockVm> blocks{};
        Hindrance hindrance = Hindrance::none;
        /// For the last two of those.
        const Instruction* tied_at = nullptr;
        /// After blocks have mostly failed, they are not tried for this many runs.
        int runs_to_rest = 0;
    };

    struct Behavior {
        Program program;
        std::vector<Runnable> runnables{};
        OwnerAddresses owners{};
        /// By a resumption's key: the index of its handler, and its place there.
        std::map<std::uint64_t, std::pair<std::size_t, std::uint32_t>> resumptions{};
        std::vector<Symbol> hidden_names{};
        /// Then it has no program, and may handle any event.
        bool is_script = false;

        bool handles(Event event) const;
    };

    struct Delivery {
        Instance instance;
        std::uint32_t event;
        std::uint32_t side;

        auto order() const { return std::tuple(instance.group, instance.row, event, side); }
    };

    Behavior& behavior_of(std::uint32_t group);
    template <typename Visit>
    void each_handler(std::uint32_t group, Event first, Event last, Visit visit);
    template <typename Visit>
    void each_hearer(std::uint32_t group, std::span<const FinishedAnimation> events, Visit visit);
    template <typename Visit>
    void each_click(std::uint32_t group, Visit visit);
    void update_script(std::uint32_t group);
    void provide_hidden_variables(BehaviorGroup& group);
    void resume_waits();
    void resume(const Wait& wait, Instance instance);
    void deliver(const Message& message, Instance instance);
    void deliver(const Notice& notice);
    /// Returns false if the instances are of several scenes.
    bool act_for_all(const BehaviorGroup& group);
    bool is_due(const Handler& handler) const;
    /// The instances whose flags are `flags`, and with `only_chosen` whose entry in `chosen_` is too.
    struct Wanted {
        std::uint8_t flags;
        bool only_chosen = false;
    };
    void run_all(std::uint32_t index, Runnable& runnable, Wanted wanted);
    bool may_try_blocks(std::uint32_t index, Runnable& runnable);
    /// Returns the row from which the rest must run in turn.
    std::uint32_t run_in_blocks(std::uint32_t index, Runnable& runnable, Wanted wanted);
    void run_in_turn(std::uint32_t index, Runnable& runnable, Wanted wanted, std::uint32_t first, std::uint32_t end);
    void run_one(Instance instance, Runnable& runnable, std::span<const Slot> event = {});
    void address(const ContactEvent& event, std::uint32_t index);
    void report(std::uint32_t group, Fault fault);

    World& world_;
    Scripts& scripts_;
    VmMode mode_;
    Call call_;
    std::map<Symbol, Behavior> behaviors_;
    std::array<bool, 3> phase_is_handled_{};
    std::int64_t steps_left_ = 0;
    Problems errors_;
    std::set<NodeName> reported_;

    // Memory to work in.
    std::vector<std::uint8_t> chosen_;
    std::vector<Fault> faults_;
    std::vector<Delivery> deliveries_;
    Waits waits_;
    std::vector<Instance> hearers_;
    /// An owner, or none, and the index of a finished animation that its behaviours hear of.
    std::vector<std::pair<Slot, std::size_t>> audience_;
};

} // namespace pinwheel
