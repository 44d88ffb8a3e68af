#pragma once

#include "base/json.h"
#include "base/vector.h"
#include "model/actions.h"

namespace pinwheel {

/// One thing that a player did. Devices and tapes both come down to these.
struct InputEvent {
    enum class Type : std::uint8_t {
        press,
        release,
        key_down,
        key_up,
        /// The mouse or a pen, and its first button. `point` is in the world.
        pointer,
        pointer_down,
        pointer_up,
        click,
        /// `code` is the index in `mouse_button_names`.
        mouse_down,
        mouse_up,
        /// `point` is notches to the right, and away from the player.
        wheel,
        pad_in,
        pad_out,
        /// `code` is the index in `pad_control_names`.
        pad,
        /// `code` names the finger, and `point` is in the pixels of the camera's view.
        touch,
        touch_end,
        /// `value` is the pressure, and `point` the tilt in degrees.
        pen,
        /// What was typed, and what an input method has yet to finish.
        text,
        compose,
        /// `point` is the size of the window, in its pixels.
        screen,
        /// `point` is how far the mouse went while it turned a 3D camera, in pixels to the right and down.
        look
    };

    Type type = Type::press;
    /// An index into the project's actions.
    std::size_t action = 0;
    Key key = Key::none;
    Vec2 point{};
    /// For a key that goes down: what the layout prints on it, unless that is its `usual_letter`.
    std::uint32_t code = 0;
    /// Counts from 0.
    std::uint8_t pad = 0;
    double value = 0;
    std::string text{};

    bool operator==(const InputEvent&) const = default;
};

/// What a tape calls each `InputEvent::Type`.
std::span<const std::string_view> input_event_names();

/// An event as one member of a tape's entry, and the way back.
Json::Member to_json(const InputEvent& event, std::span<const Action> actions);
Result<InputEvent> read_input_event(const Json::Member& member, std::span<const Action> actions);

} // namespace pinwheel
