// A window's events, as a game's.
#pragma once

#include "platform/event.h"
#include "render/view.h"
#include "sim/world.h"

#include <bitset>

namespace pinwheel {

class LiveInput {
public:
    /// The picture that the game was last drawn into. Events' places count from its corner.
    View view;

    /// Keeps the event for the next tick, if it means anything to a game. A press outside the camera's frame is
    /// dropped, and so is any unless it `may_press`.
    void handle(const World& world, const WindowEvent& event, Vec2 corner, bool may_press);
    /// For a button on a touch screen.
    void hold_action(std::size_t action, bool down);
    /// Lets go of all that is held: for when input goes elsewhere.
    void release_all(const World& world);
    /// After the game has come to a tick by other means: what it holds down there is let go in the next.
    void take_over(const World& world);

    /// The events for the next tick.
    std::vector<InputEvent> take(const World& world);

private:
    struct Handler;
    struct HeldFinger {
        /// The game's.
        std::uint32_t id;
        Vec2 at;
    };

    Vec2 to_ui(const World& world, Vec2 pixel) const;
    Vec2 to_world(const World& world, Vec2 pixel) const;
    void set_key(Key key, bool down, char32_t letter = 0);
    void set_button(const World& world, std::size_t button, bool down);
    void set_pad(std::uint8_t index, std::size_t control, double value);
    void set_finger(std::uint64_t finger, std::optional<Vec2> at);

    std::vector<InputEvent> pending_;

    // What the game will hold once those have applied.

    std::bitset<256> keys_;
    std::bitset<mouse_button_names.size()> buttons_;
    std::array<PadValues, max_pads> pads_{};
    /// By the system's ids.
    std::map<std::uint64_t, HeldFinger> fingers_;

    std::bitset<max_pads> plugged_;
    /// In the picture's pixels: the world moves under a pointer that rests.
    std::optional<Vec2> pointer_;
    /// How far the camera is to be turned, in the view's pixels.
    Vec2 look_;
    std::optional<PenEvent> pen_;
};

} // namespace pinwheel
