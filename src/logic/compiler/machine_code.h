// A state machine's code, which is compiled into each behaviour that uses it. All that a state does lies in a branch
// that runs only while the machine is in it.
#pragma once

#include "logic/compiler/lowering.h"

namespace pinwheel {

/// The hidden variable that holds the id of the state that a behaviour is in; empty for none.
std::string state_variable(std::string_view machine);

class MachineCode {
public:
    /// Nothing if the node names no machine that can run. Otherwise it emits the code that gives the machine's
    /// variables their defaults, the first time that a behaviour comes to it.
    static std::optional<MachineCode> open(Lowering& user);

    /// Those of the machine, as the user keeps them.
    const Place& variable(std::string_view name) const;
    /// Enters the start state, unless the machine has been started. Variables may be written before that.
    void start();

    /// Emits `in_state` once for each state, in a branch of its own.
    void for_current_state(const std::function<void(Lowering& state)>& in_state);
    /// Leaves the current state for the one with this id, unless it is that already.
    void set_state(std::string_view id);
    /// One tick: at most one transition, and then the state's update.
    void advance();
    /// Assigns the state's value to `result`, or during a blend the mix of two. That ends the machine's tick.
    void yield(Register result);

    /// For nodes inside the machine.
    static Register seconds_in_state(Lowering& node);

private:
    MachineCode(Lowering& user, Scope& scope);

    Place memory(std::string_view name, Kind kind = Kind::number) const;
    std::vector<std::size_t> nodes_of(std::string_view type) const;
    Register id_register(const Lowering& node) const;
    void dispatch(const Place& on, std::span<const std::size_t> nodes, const std::function<void(Lowering&)>& in_case);
    void try_ways_out(Lowering& from, Register next, Label found);
    void start_flow(Lowering& state, std::string_view exit);
    void change_to(Register next);
    void assign_value(const Place& state, Register result);
    void blend(Register result);

    Lowering& user_;
    CodeBuilder& code_;
    Scope& scope_;
    std::vector<std::size_t> states_;
    /// The transitions that have a mix. With none, there is no code for blending at all.
    std::vector<std::size_t> blends_;
    Place state_;
};

} // namespace pinwheel
