// A game that a person is playing: the clock makes its ticks, a window's events its input, and it is heard and saved.
#pragma once

#include "audio/mixer.h"
#include "player/game.h"
#include "player/screen/live_input.h"
#include "player/screen/saved_game.h"
#include "player/tick_clock.h"
#include "render/world_painter.h"

namespace pinwheel {

/// A different one for each play.
std::uint64_t fresh_seed();

/// Takes what `Surface::play_sound` does.
using SoundSink = std::function<void(std::span<const float>)>;

inline std::span<const float> floats_of(const SoundBlock& block) {
    return {&block.front().left, 2 * block.size()};
}

class LiveGame {
public:
    LiveGame() = default;
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;
    virtual ~LiveGame() = default;

    virtual Game& game() = 0;

    /// Keeps the event for the next tick, if it means anything to a game. `corner` is where the picture that `paint`
    /// last made lies in the window. A press outside the camera's frame, or while paused, is dropped.
    void handle(const WindowEvent& event, Vec2 corner = {}) { input_.handle(game().world(), event, corner, !paused_); }
    void hold_action(std::size_t action, bool down) { input_.hold_action(action, down); }
    /// Lets go of all that is held: for when input goes elsewhere.
    void release_all() { input_.release_all(game().world()); }

    bool paused() const { return paused_; }
    void set_paused(bool paused);
    /// While paused: the next `advance` runs one tick.
    void step() { wants_step_ = true; }

    /// Below 1 it is slow motion, which is silent.
    double speed() const { return clock_.speed; }
    void set_speed(double speed) { clock_.speed = speed; }

    /// What `advance` and `paint` report to; null for nothing.
    Meter* meter = nullptr;

    /// From now on, what the game saves is kept there.
    void save_to(SavedGame saved) { saved_ = std::move(saved); }
    /// Saves that have failed since the last call.
    Problems take_warnings() { return std::exchange(warnings_, {}); }

    /// Runs the ticks that are due by `now`, in seconds, and gives `sink` their sound. It stops after one with runtime
    /// errors, and returns those. A breakpoint stops it too.
    Problems advance(double now, const SoundSink& sink = {});

    /// Starts `list` afresh with the game as of this moment between two ticks.
    void paint(WorldPainter& painter, DrawList& list, PixelSize size);

protected:
    /// Returns its runtime errors.
    virtual Problems tick(std::span<const InputEvent> events) = 0;
    /// Whether the next tick is one that has never been. Only such a one saves.
    virtual bool is_new_tick() const { return true; }
    /// After the game has come to a tick by other means: what it holds down there is let go in the next.
    void take_over_input() { input_.take_over(game().world()); }

private:
    TickClock clock_;
    bool paused_ = false;
    bool wants_step_ = false;
    LiveInput input_;
    Mixer mixer_;
    std::optional<SavedGame> saved_;
    Problems warnings_;
};

} // namespace pinwheel
