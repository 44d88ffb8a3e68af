// The keyboard, the pointer and the named actions, as a tick sees them.
#pragma once

#include "base/vector.h"
#include "model/actions.h"

#include <array>

namespace pinwheel {

/// One thing that a player did. Devices and tapes both come down to these.
struct InputEvent {
    enum class Type : std::uint8_t { press, release, key_down, key_up, pointer, pointer_down, pointer_up, click };

    Type type = Type::press;
    /// An index into the project's actions.
    std::size_t action = 0;
    Key key = Key::none;
    /// In world units.
    Vec2 point{};

    bool operator==(const InputEvent&) const = default;
};

/// A press and a release between two ticks leave `down` false, and both edges true.
struct Button {
    bool down = false;
    bool pressed = false;
    bool released = false;
    /// The ticks since it was pressed, while it is down.
    std::uint32_t held = 0;

    void set(bool now) {
        pressed = pressed || (now && !down);
        released = released || (down && !now);
        held = now && down ? held : 0;
        down = now;
    }
};

struct Input {
    struct ActionState {
        Button button;
        /// Held by a `press` event, rather than through one of its keys.
        bool forced = false;
    };

    std::array<Button, 256> keys{};
    std::vector<ActionState> actions;
    Vec2 pointer;
    Button pointer_button;
    /// Where the pointer went down in this tick.
    std::vector<Vec2> clicks;

    const Button& key(Key which) const { return keys[static_cast<std::size_t>(which)]; }

    /// Forgets the last tick's edges, and applies what happened since.
    void begin_tick(std::span<const InputEvent> events, std::span<const Action> bindings);
};

} // namespace pinwheel
