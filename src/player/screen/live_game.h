// A game that a person is playing: the clock makes its ticks, and a window's events its input.
#pragma once

#include "platform/event.h"
#include "player/game.h"
#include "player/tick_clock.h"
#include "render/world_painter.h"

#include <bitset>

namespace pinwheel {

/// A different one for each play.
std::uint64_t fresh_seed();

class LiveGame {
public:
    LiveGame() = default;
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;
    virtual ~LiveGame() = default;

    virtual Game& game() = 0;

    /// Keeps the event for the next tick, if it means anything to a game. `corner` is where the picture that `paint`
    /// last made lies in the window. A press outside the camera's frame, or while paused, is dropped.
    void handle(const WindowEvent& event, Vec2 corner = {});
    /// Lets go of every key and the pointer's button: for when input goes elsewhere.
    void release_all();

    bool paused() const { return paused_; }
    void set_paused(bool paused);
    /// While paused: the next `advance` runs one tick.
    void step() { wants_step_ = true; }

    /// Below 1 it is slow motion.
    double speed() const { return clock_.speed; }
    void set_speed(double speed) { clock_.speed = speed; }

    /// Runs the ticks that are due by `now`, in seconds. It stops after one with runtime errors, and returns those. A
    /// breakpoint stops it too.
    Problems advance(double now);

    /// Starts `list` afresh with the game as of this moment between two ticks.
    void paint(WorldPainter& painter, DrawList& list, PixelSize size);

protected:
    /// Returns its runtime errors.
    virtual Problems tick(std::span<const InputEvent> events) = 0;
    /// After the game has come to a tick by other means: what it holds down there is let go in the next.
    void take_over_input();

private:
    void set_key(Key key, bool down);
    void set_button(bool down);

    TickClock clock_;
    bool paused_ = false;
    bool wants_step_ = false;
    View view_;

    std::vector<InputEvent> pending_;
    std::bitset<256> keys_down_;
    bool button_down_ = false;
    /// In the picture's pixels: the world moves under a pointer that rests.
    std::optional<Vec2> pointer_;
};

} // namespace pinwheel
