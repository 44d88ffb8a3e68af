// What is sounding. It is all that logic knows of sound, and all that a mixer needs.
#pragma once

#include "base/hash.h"
#include "sim/slot.h"
#include "sim/tick.h"

#include <vector>

namespace pinwheel {

/// A volume on its way to another.
struct Fader {
    double value = 1;
    double target = 1;
    std::int64_t ticks_left = 0;

    void aim(double volume, double seconds) {
        target = volume;
        ticks_left = seconds > 0 ? ticks_to_wait(seconds) : 0;
        value = ticks_left > 0 ? value : volume;
    }
    void advance() {
        if (ticks_left > 0) {
            value = ticks_left == 1 ? target : value + (target - value) / static_cast<double>(ticks_left);
            --ticks_left;
        }
    }
};

/// One sound that is being played.
struct Voice {
    enum class Role : std::uint8_t { effect, music, speaker };

    /// Counts up from 1.
    std::uint64_t id = 0;
    /// An asset's path, or the name of one of the synth's presets.
    Symbol sound = Symbol::empty;
    Symbol group = Symbol::empty;
    Role role = Role::effect;
    Level level = 0;
    bool loops = false;
    bool is_paused = false;
    bool ends_with_fade = false;

    /// Of the sound at its own pitch: all of it, and what had been played as this tick began.
    double length = 0;
    double seconds = 0;
    Fader volume{};
    double pitch = 1;
    /// What the sound's `pitch_spread` has made of it this time.
    double detune = 1;
    double pan = 0;

    /// If not 0, it is heard from `at`, which follows `source` for as long as that lives.
    double range = 0;
    Entity source{};
    Vec3 at{};
};

/// What logic has done to a group. The one with no asset holds all the others.
struct GroupControl {
    Symbol group = Symbol::empty;
    Fader volume{};
    bool is_paused = false;
};

struct Sounds {
    static constexpr std::size_t max_voices = 128;

    /// In order of their ids.
    std::vector<Voice> voices;
    std::vector<GroupControl> groups;
    std::uint64_t last_id = 0;
};

} // namespace pinwheel
