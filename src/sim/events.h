// What behaviours can be told of.
#pragma once

#include "sim/slot.h"
#include "sim/tick.h"

#include <optional>
#include <vector>

namespace pinwheel {

/// In the order in which a tick delivers them.
enum class Event : std::uint8_t {
    /// Never delivered: it begins the flow of a behaviour that is run as a node.
    call,
    start,
    animation_finished,
    collision_enter,
    collision_stay,
    collision_exit,
    timer,
    // These come as notices.
    scene,
    cell,
    pad,
    gesture,
    text,
    sound_finished,
    timer_done,
    global_changed,
    // These come from the input, in one pass with the update.
    action_pressed,
    key_down,
    key_held,
    action_released,
    key_up,
    click,
    update,
    message
};

/// What an event tells a handler.
struct Argument {
    Kind kind;
    Slot value;
};

/// An event for every behaviour that handles it.
struct Notice {
    Event event;
    /// What the event's node can be set to listen for, if it has a setting, and then its outputs.
    std::vector<Argument> arguments;
    /// If given, only the behaviours of that scene hear it.
    std::optional<Level> level{};
};

} // namespace pinwheel
