// The keyboard, the mouse, gamepads, fingers and a pen, as a tick sees them.
#pragma once

#include "base/pads.h"
#include "sim/input/input_event.h"
#include "sim/input/touches.h"

namespace pinwheel {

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
    void clear_edges() { *this = {.down = down, .held = down ? held + 1 : 0}; }
};

struct Devices {
    /// The pointer's first button counts as a finger with this id.
    static constexpr std::uint32_t mouse_finger = 0xffffffff;

    struct Pad {
        bool is_connected = false;
        PadValues values{};
    };

    std::array<Button, 256> keys{};
    /// What the layout prints on the keys that are down.
    std::vector<std::pair<Key, char32_t>> letters;
    /// In the world of the lowest scene. The first finger moves it too.
    Vec2 pointer;
    Button pointer_button;
    /// By their index in `mouse_button_names`, but for the first.
    std::array<bool, mouse_button_names.size()> mouse_buttons{};
    std::array<Pad, max_pads> pads{};
    Touches touches;
    double pen_pressure = 0;
    Vec2 pen_tilt;
    std::string composing;
    /// Zero until an event says.
    Vec2 screen;

    // Of this tick alone.

    /// Where the pointer went down.
    std::vector<Vec2> clicks;
    Vec2 wheel;
    Vec2 look;
    std::string typed;
    /// Each pad that came or went.
    std::vector<std::pair<std::uint8_t, bool>> plugged;
    std::optional<Control> last_pressed;

    const Button& key(Key which) const { return keys[static_cast<std::size_t>(which)]; }
    /// `pad` counts from 1, and with 0 the strongest counts.
    double strength(const Control& control, std::size_t pad = 0) const;

protected:
    void forget_last_tick();
    /// A click must come as its two halves. `to_world` is for a place in the camera's view.
    void apply(const InputEvent& event, const Affine& to_world);
    void follow_fingers(const Affine& to_world);

private:
    void set_key(const InputEvent& event);
    void set_pad(const InputEvent& event);
    void set_pointer(const InputEvent& event, const Affine& to_world);
    void set_finger(const InputEvent& event, const Affine& to_world);
};

} // namespace pinwheel
