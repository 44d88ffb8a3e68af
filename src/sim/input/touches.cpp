#include "sim/input/touches.h"

#include "base/trig.h"
#include "sim/tick.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Pixels that a finger may slip by and still be at rest.
constexpr double slip = 10;
constexpr std::uint32_t tap_ticks = 18;
constexpr double double_tap_reach = 30;
constexpr std::uint32_t long_press_ticks = 30;
constexpr std::uint32_t swipe_ticks = 24;
constexpr double swipe_length = 40;
constexpr double least_pinch = 1.1;
constexpr double least_degrees = 10;

// What gives a control its full strength.
constexpr double full_drag = 48;
constexpr double full_pinch = 1.5;
constexpr double full_degrees = 45;

double growth(Vec2 from, Vec2 to) {
    return std::max(length(to), 1.0) / std::max(length(from), 1.0);
}

double degrees_between(Vec2 from, Vec2 to) {
    return trig::atan2(cross(from, to), dot(from, to)) * 180 / trig::pi;
}

Way main_way(Vec2 motion) {
    return std::abs(motion.x) >= std::abs(motion.y) ? (motion.x < 0 ? Way::left : Way::right)
                                                    : (motion.y < 0 ? Way::up : Way::down);
}

} // namespace

double along(Vec2 vector, Way way) {
    const std::array parts = {-vector.x, vector.x, -vector.y, vector.y, 1.0};
    const double part = parts[static_cast<std::size_t>(way)];
    return part > 0 ? std::min(part, 1.0) : 0;
}

const Finger* Touches::find(std::uint32_t id) const {
    const auto found = std::ranges::find(fingers_, id, &Finger::id);
    return found == fingers_.end() ? nullptr : &*found;
}

Touches::Pair Touches::pair() const {
    return {(fingers_[0].at + fingers_[1].at) / 2, fingers_[1].at - fingers_[0].at};
}

void Touches::begin_tick() {
    gestures_.clear();
    tap_window_ -= tap_window_ > 0 ? 1 : 0;
    for (Finger& finger : fingers_) {
        ++finger.age;
    }
}

void Touches::move(std::uint32_t id, Vec2 at) {
    if (const auto finger = std::ranges::find(fingers_, id, &Finger::id); finger != fingers_.end()) {
        finger->at = at;
        finger->has_moved = finger->has_moved || length(at - finger->start) > slip;
    } else if (fingers_.size() < max_fingers) {
        fingers_.push_back({id, at, at, at});
        for (Finger& each : fingers_) {
            each.had_company = fingers_.size() > 1;
        }
        if (fingers_.size() == 2) {
            first_pair_ = last_pair_ = pair();
        }
    }
}

void Touches::lift(std::uint32_t id) {
    const auto found = std::ranges::find(fingers_, id, &Finger::id);
    if (found == fingers_.end()) {
        return;
    }
    const bool was_of_pair = found - fingers_.begin() < 2;
    // At the tick's end it would be too late to report where it went in this one.
    if (was_of_pair && fingers_.size() > 1) {
        follow_two();
    } else if (found->has_moved && !found->had_company) {
        follow_one(*found);
    }
    const Finger finger = *found;
    fingers_.erase(found);
    if (was_of_pair) {
        pinches_ = rotates_ = pans_ = false;
        first_pair_ = last_pair_ = fingers_.size() > 1 ? pair() : Pair();
    }
    const Vec2 way = finger.at - finger.start;
    if (finger.had_company) {
        return;
    }
    if (!finger.has_moved && finger.age <= tap_ticks) {
        const bool is_second = tap_window_ > 0 && length(finger.at - last_tap_) <= double_tap_reach;
        gestures_.push_back({GestureKind::tap, finger.at});
        if (is_second) {
            gestures_.push_back({GestureKind::double_tap, finger.at});
        }
        tap_window_ = is_second ? 0 : tap_ticks + 1;
        last_tap_ = finger.at;
    } else if (finger.age <= swipe_ticks && length(way) >= swipe_length) {
        gestures_.push_back(
            {GestureKind::swipe, finger.start, way, length(way) * ticks_per_second / std::max(finger.age, 1U)});
    }
}

void Touches::end_tick() {
    if (fingers_.size() > 1) {
        follow_two();
    } else if (!fingers_.empty() && !fingers_[0].had_company) {
        follow_one(fingers_[0]);
    }
}

void Touches::follow_one(Finger& finger) {
    if (finger.has_moved && finger.at != finger.reported) {
        gestures_.push_back({GestureKind::drag, finger.at, finger.at - std::exchange(finger.reported, finger.at)});
    } else if (!finger.has_moved && finger.age == long_press_ticks) {
        finger.is_long_press = true;
        gestures_.push_back({GestureKind::long_press, finger.at});
    }
}

void Touches::follow_two() {
    const Pair now = pair();
    // A gesture's first report covers the way that it took to be sure of it.
    const auto follow = [&](bool& is_on, bool begins, const auto& report) {
        const Pair& before = is_on ? last_pair_ : first_pair_;
        is_on = is_on || begins;
        if (is_on) {
            report(before);
        }
    };
    const double whole_growth = growth(first_pair_.span, now.span);
    follow(pinches_, whole_growth > least_pinch || whole_growth < 1 / least_pinch, [&](const Pair& before) {
        if (const double factor = growth(before.span, now.span); factor != 1) {
            gestures_.push_back({GestureKind::pinch, now.center, {}, factor});
        }
    });
    follow(rotates_, std::abs(degrees_between(first_pair_.span, now.span)) > least_degrees, [&](const Pair& before) {
        if (const double degrees = degrees_between(before.span, now.span); degrees != 0) {
            gestures_.push_back({GestureKind::rotate, now.center, {}, degrees});
        }
    });
    follow(pans_, length(now.center - first_pair_.center) > slip, [&](const Pair& before) {
        if (now.center != before.center) {
            gestures_.push_back({GestureKind::pan, now.center, now.center - before.center});
        }
    });
    last_pair_ = now;
}

double Touches::strength(GestureKind kind, Way way) const {
    const Finger* only = fingers_.size() == 1 && !fingers_[0].had_company ? fingers_.data() : nullptr;
    switch (kind) {
    case GestureKind::long_press: return only != nullptr && only->is_long_press ? 1 : 0;
    case GestureKind::drag:
        return only != nullptr && only->has_moved ? along((only->at - only->start) / full_drag, way) : 0;
    case GestureKind::pan: return pans_ ? along((pair().center - first_pair_.center) / full_drag, way) : 0;
    case GestureKind::rotate:
        return rotates_ ? along({degrees_between(first_pair_.span, pair().span) / full_degrees, 0}, way) : 0;
    case GestureKind::pinch: {
        const double factor = pinches_ ? growth(first_pair_.span, pair().span) : 1;
        return along({(factor >= 1 ? factor - 1 : 1 - 1 / factor) / (full_pinch - 1), 0}, way);
    }
    default:
        return std::ranges::any_of(gestures_, [&](const Gesture& gesture) {
            return gesture.kind == kind && (way == Way::any || way == main_way(gesture.motion));
        });
    }
}

} // namespace pinwheel
