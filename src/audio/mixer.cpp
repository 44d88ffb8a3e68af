#include "audio/mixer.h"

#include "sim/lens.h"
#include "sim/sound/sounds.h"
#include "sim/spatial/eye.h"

namespace pinwheel {
namespace {

/// A voice that is cut off fades over so many samples, or it would click.
constexpr std::size_t cut_samples = 240;

/// How far it is from the camera, and how far to the right: 1 is the edge of a flat view, and beside the head in 3D.
std::pair<double, double> bearing_of(const World& world, const Voice& voice) {
    if (world.is_3d && voice.level == 0) {
        const Vec3 seen = eye_of(world).place.inverse().point(voice.at);
        return {length(seen), unit(seen).x};
    }
    const Lens lens = lens_of(world, voice.level);
    return {length(voice.at.xy() - lens.center),
            2 * lens.to_world().inverse().point(voice.at.xy()).x / lens.size.x - 1};
}

/// Panning turns one side down, and leaves the other as it is.
Sample gain_of(const World& world, const Voice& voice, const Asset& sound) {
    double volume = voice.volume.value * sound.value("volume").number();
    double pan = voice.pan;
    if (voice.range > 0) {
        const auto [distance, side] = bearing_of(world, voice);
        const double near = 1 - distance / voice.range;
        if (!(near > 0)) {
            return {};
        }
        // At the view's edge it is most of the way over, since nothing real is heard by one ear alone.
        constexpr double at_edge = 0.7;
        volume *= near;
        pan = std::clamp(pan + at_edge * side, -1.0, 1.0);
    }
    return {static_cast<float>(volume * std::min(1 - pan, 1.0)), static_cast<float>(volume * std::min(1 + pan, 1.0))};
}

double volume_of(const World& world, std::string_view path) {
    const Asset* asset = world.project->find(path, TypeId::soundgroup);
    double volume = asset != nullptr ? asset->value("volume").number() : 1;
    for (const GroupControl& control : world.sounds.groups) {
        volume *=
            control.group == Symbol::empty || world.symbols.text(control.group) == path ? control.volume.value : 1;
    }
    return volume;
}

bool is_audible(const SoundBlock& block) {
    constexpr float least = 1.0F / 65536;
    return std::ranges::any_of(
        block, [](const Sample& sample) { return std::abs(sample.left) + std::abs(sample.right) > least; });
}

} // namespace

const SoundBlock* Mixer::mix(const World& world) {
    for (const Voice& voice : world.sounds.voices) {
        if (is_running(world, voice) && world.state != GameState::stopped) {
            follow(world, voice);
        }
    }
    for (auto entry = channels_.begin(); entry != channels_.end();) {
        Channel& channel = entry->second;
        if (std::exchange(channel.is_heard, false)) {
            ++entry;
        } else {
            add(channel, {}, cut_samples);
            entry = channels_.erase(entry);
        }
    }
    bool has_sound = false;
    for (auto& [path, group] : groups_) {
        if (group.has_input || group.ringing > 0) {
            if (!std::exchange(has_sound, true)) {
                output_ = {};
            }
            finish(world, path, group);
        } else {
            group.gain.reset();
        }
    }
    if (!has_sound) {
        return nullptr;
    }
    for (Sample& sample : output_) {
        sample = {std::clamp(sample.left, -1.0F, 1.0F), std::clamp(sample.right, -1.0F, 1.0F)};
    }
    return &output_;
}

void Mixer::follow(const World& world, const Voice& voice) {
    const Asset* sound = find_sound(*world.project, world.symbols.text(voice.sound));
    std::shared_ptr<const SoundClip> clip = sound != nullptr ? clips_.find(*sound) : nullptr;
    if (!clip) {
        return;
    }
    auto known = channels_.find(voice.id);
    const auto has_strayed = [&](const Playback& playback) {
        const double gap = playback.seconds() - voice.seconds;
        return playback.clip() != clip.get() ||
               std::abs(voice.loops ? std::remainder(gap, voice.length) : gap) > tick_seconds / 2;
    };
    if (known == channels_.end() || has_strayed(known->second.playback)) {
        // From the middle of a sound, it has to swell.
        known =
            channels_
                .insert_or_assign(voice.id, Channel{.playback = {std::move(clip), voice.seconds},
                                                    .gain = voice.seconds > 0 ? std::optional(Sample()) : std::nullopt})
                .first;
    }
    Channel& channel = known->second;
    channel.group = sound->value("group").text();
    channel.speed = voice.pitch * voice.detune;
    channel.loops = voice.loops;
    channel.is_heard = true;
    add(channel, gain_of(world, voice, *sound), samples_per_tick);
}

void Mixer::add(Channel& channel, Sample gain, std::size_t ramp) {
    channel.playback.read(scratch_, channel.speed, channel.loops);
    const Sample before = std::exchange(channel.gain, gain).value_or(gain);
    Group& group = groups_[channel.group];
    group.has_input = true;
    for (std::size_t index = 0; index < ramp; ++index) {
        const float share = static_cast<float>(index + 1) / static_cast<float>(ramp);
        group.block[index].left += scratch_[index].left * (before.left + (gain.left - before.left) * share);
        group.block[index].right += scratch_[index].right * (before.right + (gain.right - before.right) * share);
    }
}

void Mixer::finish(const World& world, const std::string& path, Group& group) {
    const Asset* asset = world.project->find(path, TypeId::soundgroup);
    const std::vector<Step> steps = asset != nullptr ? steps_of(*asset) : std::vector<Step>();
    if (!std::ranges::equal(steps, group.steps, {}, [](const Step& step) -> const Json& { return *step.record; })) {
        group.steps.clear();
        group.effects.clear();
        for (const Step& step : steps) {
            group.steps.push_back(*step.record);
            group.effects.push_back(make_effect(step, *world.project, clips_));
        }
    }
    double gap = 0;
    for (const std::unique_ptr<Effect>& effect : group.effects) {
        effect->process(group.block);
        gap += effect->gap_seconds() + tick_seconds;
    }
    group.ringing =
        std::exchange(group.has_input, false) || is_audible(group.block) ? gap : group.ringing - tick_seconds;

    const auto gain = static_cast<float>(volume_of(world, path));
    const float before = std::exchange(group.gain, gain).value_or(gain);
    for (std::size_t index = 0; index < samples_per_tick; ++index) {
        const float now = before + (gain - before) * static_cast<float>(index + 1) / samples_per_tick;
        const Sample sample = std::exchange(group.block[index], {});
        // A long chain of filters that ring can overflow.
        if (std::isfinite(sample.left + sample.right)) {
            output_[index] = {output_[index].left + sample.left * now, output_[index].right + sample.right * now};
        }
    }
}

void append_pcm(std::vector<std::int16_t>& samples, const SoundBlock* block) {
    if (block == nullptr) {
        samples.resize(samples.size() + 2 * samples_per_tick);
        return;
    }
    for (const Sample& sample : *block) {
        for (const float side : {sample.left, sample.right}) {
            samples.push_back(static_cast<std::int16_t>(std::min(std::lround(side * 32768), 32767L)));
        }
    }
}

} // namespace pinwheel
