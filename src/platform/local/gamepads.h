#pragma once

#include "base/pads.h"
#include "platform/event.h"
#include "platform/sdl.h"

struct SDL_Gamepad;

namespace pinwheel {

/// While it lives, the pads that are plugged in are open. Each gets the lowest number that is free.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Nothing unless it is about one of them.
    std::optional<WindowEvent> translate(const SDL_Event& event);

private:
    /// `max_pads` if it has none.
    std::uint8_t slot_of(const SDL_Gamepad* pad) const;

    bool has_started_;
    std::array<SDL_Gamepad*, max_pads> pads_{};
};

} // namespace pinwheel
