// Fingers on a screen, and the gestures that they make. Places are in the pixels of the camera's view, from its top
// left.
#pragma once

#include "base/vector.h"
#include "model/controls.h"

namespace pinwheel {

constexpr auto gesture_names =
    std::to_array<std::string_view>({"tap", "double_tap", "long_press", "drag", "swipe", "pinch", "rotate", "pan"});

struct Gesture {
    GestureKind kind;
    Vec2 at;
    /// How far a drag or pan went in this tick, or a swipe in all.
    Vec2 motion{};
    /// For this tick: the factor of a pinch, the degrees of a rotation. For a swipe, its pixels a second.
    double amount = 0;
};

struct Finger {
    std::uint32_t id;
    Vec2 start;
    Vec2 at;
    /// As of the last gesture that was made of it.
    Vec2 reported;
    std::uint32_t age = 0;
    bool has_moved = false;
    bool is_long_press = false;
    /// Then it makes no gesture of one finger any more.
    bool had_company = false;
};

class Touches {
public:
    static constexpr std::size_t max_fingers = 10;

    // The phases of a tick, in order.

    void begin_tick();
    /// A finger that is not known comes down.
    void move(std::uint32_t id, Vec2 at);
    void lift(std::uint32_t id);
    void end_tick();

    /// In the order in which they came down.
    std::span<const Finger> fingers() const { return fingers_; }
    /// Null unless it is down.
    const Finger* find(std::uint32_t id) const;
    /// Of this tick.
    std::span<const Gesture> gestures() const { return gestures_; }
    /// As a `Control`. What lasts grows with the way from where it began.
    double strength(GestureKind kind, Way way) const;

private:
    /// The first two fingers.
    struct Pair {
        Vec2 center;
        Vec2 span;
    };

    Pair pair() const;
    void follow_one(Finger& finger);
    void follow_two();

    std::vector<Finger> fingers_;
    std::vector<Gesture> gestures_;
    Vec2 last_tap_;
    /// The ticks in which another would be a double tap.
    std::uint32_t tap_window_ = 0;
    Pair first_pair_;
    Pair last_pair_;
    bool pinches_ = false;
    bool rotates_ = false;
    bool pans_ = false;
};

/// How far `vector` goes that way, from 0 to 1.
double along(Vec2 vector, Way way);

} // namespace pinwheel
