#include "platform/local/gamepads.h"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_init.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// By SDL's numbers.
constexpr auto buttons =
    std::to_array<std::string_view>({"PadA", "PadB", "PadX", "PadY", "PadBack", "PadGuide", "PadStart", "PadLeftStick",
                                     "PadRightStick", "PadLB", "PadRB", "PadUp", "PadDown", "PadLeft", "PadRight"});
constexpr auto axes =
    std::to_array<std::string_view>({"LeftStickX", "LeftStickY", "RightStickX", "RightStickY", "PadLT", "PadRT"});

std::optional<WindowEvent> pad_event(std::uint8_t slot, std::span<const std::string_view> names, std::size_t number,
                                     double value) {
    if (slot == max_pads || number >= names.size()) {
        return std::nullopt;
    }
    return PadEvent{
        slot,
        static_cast<std::uint8_t>(std::ranges::find(pad_control_names, names[number]) - pad_control_names.begin()),
        value};
}

} // namespace

Gamepads::Gamepads() : has_started_(SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {}

Gamepads::~Gamepads() {
    if (has_started_) {
        std::ranges::for_each(pads_, SDL_CloseGamepad);
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    }
}

std::uint8_t Gamepads::slot_of(const SDL_Gamepad* pad) const {
    return static_cast<std::uint8_t>(std::ranges::find(pads_, pad) - pads_.begin());
}

std::optional<WindowEvent> Gamepads::translate(const SDL_Event& event) {
    const auto known = [&](SDL_JoystickID id) -> std::uint8_t {
        const SDL_Gamepad* pad = SDL_GetGamepadFromID(id);
        return pad != nullptr ? slot_of(pad) : max_pads;
    };
    switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED: {
        const std::uint8_t slot = slot_of(nullptr);
        if (slot == max_pads || known(event.gdevice.which) != max_pads) {
            return std::nullopt;
        }
        pads_[slot] = SDL_OpenGamepad(event.gdevice.which);
        return pads_[slot] != nullptr ? std::optional<WindowEvent>(PadPlugEvent{slot, true}) : std::nullopt;
    }
    case SDL_EVENT_GAMEPAD_REMOVED: {
        const std::uint8_t slot = known(event.gdevice.which);
        if (slot == max_pads) {
            return std::nullopt;
        }
        SDL_CloseGamepad(std::exchange(pads_[slot], nullptr));
        return PadPlugEvent{slot, false};
    }
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return pad_event(known(event.gbutton.which), buttons, event.gbutton.button, event.gbutton.down ? 1 : 0);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return pad_event(known(event.gaxis.which), axes, event.gaxis.axis,
                         std::max(event.gaxis.value / double{SDL_JOYSTICK_AXIS_MAX}, -1.0));
    default: return std::nullopt;
    }
}

} // namespace pinwheel
