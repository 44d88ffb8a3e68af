#include "sim/sound/sounds.h"

#include "model/check_values.h"
#include "model/stack.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using Role = Voice::Role;

Result<double> length_of(World& world, const Asset& sound) {
    if (sound.is(TypeId::synth)) {
        return synth_seconds(sound);
    }
    auto known = world.sound_lengths.find(sound.path);
    if (known == world.sound_lengths.end() || known->second.first != sound.media) {
        const Result<double> length = world.measure_sound != nullptr && sound.media ? world.measure_sound(*sound.media)
                                                                                    : Problem{"it cannot be read"};
        known = world.sound_lengths.insert_or_assign(sound.path, std::pair(sound.media, length)).first;
    }
    const Result<double>& length = known->second.second;
    return length ? length : Problem{fmt::format("{} cannot be played: {}", sound.path, length.problem().message)};
}

bool make_room(std::vector<Voice>& voices) {
    if (voices.size() >= Sounds::max_voices) {
        const auto oldest =
            std::ranges::find_if(voices, [](const Voice& voice) { return !voice.loops && voice.role == Role::effect; });
        if (oldest == voices.end()) {
            return false;
        }
        voices.erase(oldest);
    }
    return true;
}

/// Returns whether it has ended.
bool advance(World& world, Voice& voice) {
    voice.volume.advance();
    voice.seconds += voice.pitch * voice.detune * tick_seconds;
    // A sum of sixtieths may fall a hair short.
    const bool is_through = voice.seconds >= voice.length - 1e-9;
    if (is_through && voice.loops) {
        voice.seconds = std::fmod(std::max(voice.seconds, voice.length), voice.length);
    } else if (is_through) {
        if (Speaker* speaker = voice.role == Role::speaker ? world.entities.get<Speaker>(voice.source) : nullptr) {
            speaker->playing = false;
        }
        world.notices.push_back({Event::sound_finished,
                                 {{Kind::asset, to_slot(voice.sound)}, {Kind::number, static_cast<Slot>(voice.id)}}});
        return true;
    }
    return voice.ends_with_fade && voice.volume.ticks_left == 0;
}

bool has_lost_its_speaker(const World& world, const Voice& voice) {
    const Speaker* speaker = world.exists(voice.source) ? world.entities.get<Speaker>(voice.source) : nullptr;
    return voice.role == Role::speaker && (speaker == nullptr || !speaker->playing || speaker->sound != voice.sound ||
                                           !world.get<Presence>(voice.source).shown);
}

} // namespace

const Asset* find_synth_preset(std::string_view name) {
    static const std::vector<Asset> presets = [] {
        std::vector<Asset> all;
        for (const Preset& preset : type_info(TypeId::synth).presets) {
            all.push_back(preset_asset(type_info(TypeId::synth), preset));
        }
        return all;
    }();
    const auto found = std::ranges::find(presets, name, &Asset::path);
    return found == presets.end() ? nullptr : &*found;
}

const Asset* find_sound(const Project& project, std::string_view sound) {
    const Asset* asset = project.find(sound);
    return asset == nullptr ? find_synth_preset(sound) : is_wanted(*asset->type, any_sound) ? asset : nullptr;
}

double synth_seconds(const Asset& synth) {
    return synth.value("attack").number() + synth.value("hold").number() + synth.value("decay").number();
}

Result<std::uint64_t> start_sound(World& world, Voice voice) {
    const std::string_view path = world.symbols.text(voice.sound);
    const Asset* asset = find_sound(*world.project, path);
    if (asset == nullptr) {
        return Problem{path.empty() ? "no sound is picked" : reference_objection(*world.project, path, any_sound)};
    }
    const Result<double> length = length_of(world, *asset);
    if (!length) {
        return length.problem();
    }
    voice.id = ++world.sounds.last_id;
    voice.sound = world.symbols.intern_for_good(asset->path);
    voice.group = world.symbols.intern_for_good(asset->value("group").text());
    voice.length = *length;
    voice.detune =
        1 + (2 * Random{scramble(world.seed) + voice.id}.fraction() - 1) * asset->value("pitch_spread").number();
    if (make_room(world.sounds.voices)) {
        world.sounds.voices.push_back(voice);
    }
    return voice.id;
}

Status play_music(World& world, Symbol sound, double fade_seconds) {
    const auto playing = std::ranges::find_if(
        world.sounds.voices, [](const Voice& voice) { return voice.role == Role::music && !voice.ends_with_fade; });
    if (playing != world.sounds.voices.end()) {
        if (playing->sound == sound) {
            return {};
        }
        stop_sound(world, *playing, fade_seconds);
    }
    Voice voice{.sound = sound, .role = Role::music, .loops = true, .volume = {0}};
    voice.volume.aim(1, fade_seconds);
    const Result<std::uint64_t> started = sound != Symbol::empty ? start_sound(world, voice) : std::uint64_t{0};
    return started ? Status() : started.problem();
}

void stop_sound(World& world, Voice& voice, double fade_seconds) {
    if (fade_seconds > 0 && is_running(world, voice)) {
        voice.volume.aim(0, fade_seconds);
        voice.ends_with_fade = true;
    } else {
        world.sounds.voices.erase(world.sounds.voices.begin() + (&voice - world.sounds.voices.data()));
    }
}

Voice* find_voice(World& world, double id) {
    const auto found =
        std::ranges::find(world.sounds.voices, id, [](const Voice& voice) { return static_cast<double>(voice.id); });
    return found == world.sounds.voices.end() ? nullptr : &*found;
}

GroupControl& control_of(World& world, Symbol group) {
    std::vector<GroupControl>& groups = world.sounds.groups;
    const auto found = std::ranges::find(groups, group, &GroupControl::group);
    return found != groups.end()
               ? *found
               : groups.emplace_back(GroupControl{world.symbols.intern_for_good(world.symbols.text(group))});
}

bool is_running(const World& world, const Voice& voice) {
    return !voice.is_paused && (voice.role == Role::music || !rests(world, voice.level)) &&
           std::ranges::none_of(world.sounds.groups, [&](const GroupControl& control) {
               return control.is_paused && (control.group == voice.group || control.group == Symbol::empty);
           });
}

void advance_sounds(World& world) {
    for (GroupControl& control : world.sounds.groups) {
        control.volume.advance();
    }
    std::vector<Voice>& voices = world.sounds.voices;
    for (auto voice = voices.begin(); voice != voices.end();) {
        voice = is_running(world, *voice) && advance(world, *voice) ? voices.erase(voice) : voice + 1;
    }
}

void follow_speakers(World& world) {
    std::vector<Voice>& voices = world.sounds.voices;
    std::erase_if(voices, [&](const Voice& voice) { return has_lost_its_speaker(world, voice); });
    world.entities.each<Speaker, const Presence>([&](Entity object, Speaker& speaker, const Presence& presence) {
        const auto is_its = [&](const Voice& voice) { return voice.role == Role::speaker && voice.source == object; };
        if (!presence.active || !speaker.playing || speaker.sound == Symbol::empty) {
            return;
        }
        if (std::ranges::none_of(voices, is_its)) {
            // What is wrong with the file is among the project's problems.
            speaker.playing = static_cast<bool>(start_sound(
                world, {.sound = speaker.sound, .role = Role::speaker, .level = presence.level, .source = object}));
        }
        if (const auto voice = std::ranges::find_if(voices, is_its); voice != voices.end()) {
            voice->loops = speaker.loop;
            voice->volume.aim(speaker.volume, 0);
            voice->pitch = speaker.pitch;
            voice->range = speaker.range;
        }
    });
    for (Voice& voice : voices) {
        if (voice.range > 0 && world.entities.alive(voice.source)) {
            voice.at = world_position(world, voice.source);
        }
    }
}

} // namespace pinwheel
