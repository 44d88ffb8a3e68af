// Starting sounds, and counting how far they have played. No sample is touched here.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// The synth that a preset of this name is; null if there is none.
const Asset* find_synth_preset(std::string_view name);
/// What a voice's `sound` names; null if that is no sound.
const Asset* find_sound(const Project& project, std::string_view sound);
double synth_seconds(const Asset& synth);

/// Fills in what follows from `voice.sound`, and returns the id. With all voices in use, the oldest that does not loop
/// makes room; if they all do, the sound is not played, and the id is of no voice.
Result<std::uint64_t> start_sound(World& world, Voice voice);
/// Fades the music that is playing into this, unless it is the same. With none, it only fades out.
Status play_music(World& world, Symbol sound, double fade_seconds);
void stop_sound(World& world, Voice& voice, double fade_seconds);
/// Null once it has ended.
Voice* find_voice(World& world, double id);
GroupControl& control_of(World& world, Symbol group);

/// Whether neither it, nor its group, nor its scene is paused.
bool is_running(const World& world, const Voice& voice);

/// As a tick begins: counts the last one's worth of sound as played, and gives notice of what has ended.
void advance_sounds(World& world);
/// After logic: makes the voices follow their speakers and objects.
void follow_speakers(World& world);

} // namespace pinwheel
