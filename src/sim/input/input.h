// The named actions, which follow from the devices by way of their bindings, processors and contexts.
#pragma once

#include "sim/input/devices.h"
#include "sim/tick.h"

namespace pinwheel {

struct Input : Devices {
    struct ActionState {
        Button button;
        /// Held by a `press` event, rather than through one of its bindings.
        bool forced = false;
        /// Whether its context lets it count. What is held as that begins is no press.
        bool is_live = true;
        /// After its processors. A digital action has its strength in x.
        Vec2 value{};
        /// The ticks since a press that has not been taken, from 1; else 0.
        std::uint32_t buffered = 0;
    };

    /// It goes with the scene that pushed it.
    struct PushedContext {
        InputContext context;
        Level level = 0;
    };

    std::vector<ActionState> actions;
    /// In the order in which they were pushed.
    std::vector<PushedContext> contexts;
    bool takes_text = false;

    /// Forgets the last tick's edges, and applies what happened since. `to_world` is for a place in the camera's view.
    void begin_tick(std::span<const InputEvent> events, std::span<const Action> bindings, const Affine& to_world = {});

private:
    bool is_live(const Action& action) const;
    /// Before its processors.
    Vec2 raw_value(const Action& action, const ActionState& state) const;
    bool is_down(const Action& action, const ActionState& state) const;
};

} // namespace pinwheel
