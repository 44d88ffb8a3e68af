#include "editor/effects/sound_preview.h"

#include "editor/ui/gui.h"
#include "editor/ui/layout.h"
#include "player/screen/live_game.h"
#include "sim/sound/sounds.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

const Asset* sound_for(const Project& project, const Asset& asset) {
    if (!asset.is(TypeId::soundgroup)) {
        return &asset;
    }
    const auto member = std::ranges::find_if(project.assets, [&](const auto& entry) {
        return is_wanted(*entry.second.type, any_sound) && entry.second.value("group").text() == asset.path;
    });
    return member != project.assets.end() ? &member->second : nullptr;
}

/// Of a long one, only the start of each stretch is read.
std::vector<float> peaks_of(const std::shared_ptr<const SoundClip>& clip) {
    constexpr int stretches = 96;
    const double seconds = static_cast<double>(clip->length) / clip->rate / stretches;
    std::vector<Sample> samples(static_cast<std::size_t>(std::clamp(seconds * samples_per_second, 1.0, 2048.0)));
    std::vector<float> peaks;
    for (int stretch = 0; stretch < stretches; ++stretch) {
        Playback(clip, stretch * seconds).read(samples, 1, false);
        const auto size = [](const Sample& sample) { return std::max(std::abs(sample.left), std::abs(sample.right)); };
        peaks.push_back(size(std::ranges::max(samples, {}, size)));
    }
    return peaks;
}

} // namespace

void SoundPreview::draw(const Project& project, const Asset& asset, Desktop& desktop) {
    // It has been out of sight, or shows something else.
    if (std::exchange(path_, asset.path) != asset.path ||
        std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount()) {
        world_.reset();
    }
    const Asset* sound = sound_for(project, asset);
    const std::shared_ptr<const SoundClip> clip = sound != nullptr ? clips_.find(*sound) : nullptr;
    if (!clip) {
        wants_play_ = false;
        draw_paragraph(sound != nullptr
                           ? "The sound cannot be read. The console says why."
                           : "No sound is in it yet. Pick it as the group of one, to hear its effects here.");
        return;
    }
    if (std::exchange(drawn_, clip) != clip) {
        peaks_ = peaks_of(clip);
    }
    if (std::exchange(wants_play_, false)) {
        play(project, *sound);
    }
    advance(project, desktop);

    const Voice* voice = world_ && !world_->sounds.voices.empty() ? &world_->sounds.voices.front() : nullptr;
    draw_wave(*clip, voice != nullptr ? voice->seconds / voice->length : 0);
    if (button(voice != nullptr ? "Stop sound" : "Play sound", voice != nullptr ? icon::stop : icon::play,
               ButtonStyle::normal, ImGui::GetContentRegionAvail().x)) {
        voice != nullptr ? world_->sounds.voices.clear() : play_soon();
    }
}

void SoundPreview::play(const Project& project, const Asset& sound) {
    World& world = world_.emplace(project, fresh_seed());
    world.measure_sound = measure_sound_file;
    mixer_.emplace();
    clock_.skip();
    // It has just been decoded, so this cannot fail.
    static_cast<void>(start_sound(world, {.sound = world.symbols.intern(sound.path)}));
}

void SoundPreview::advance(const Project& project, Desktop& desktop) {
    for (int due = world_ ? clock_.advance(ImGui::GetTime()) : 0; due > 0 && world_; --due) {
        world_->project = &project;
        const SoundBlock* block = mixer_->mix(*world_);
        if (block == nullptr) {
            world_.reset();
        } else {
            desktop.play_sound(floats_of(*block));
            advance_sounds(*world_);
        }
    }
    if (world_) {
        Gui::current().keep_drawing();
    }
}

void SoundPreview::draw_wave(const SoundClip& clip, double played) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(72)});
    paint_box(item_rect(), theme::canvas);
    Rect area = inset(item_rect(), px(6));
    const std::string summary =
        fmt::format("{:.2f} s · {} Hz", static_cast<double>(clip.length) / clip.rate, clip.rate);
    ImGui::PushFont(font(FontRole::small));
    paint_text(cut_bottom(area, ImGui::GetFontSize()), summary, theme::faint, 1);
    ImGui::PopFont();
    name_widget(summary);
    const double pitch = area.size().x / static_cast<double>(peaks_.size());
    const double loudest = std::max(std::ranges::max(peaks_), 0.01F);
    for (std::size_t index = 0; index < peaks_.size(); ++index) {
        const double x = (static_cast<double>(index) + 0.5) * pitch;
        const Rect bar = Rect::around({area.min.x + x, area.center().y},
                                      {pitch * 0.7, std::max(peaks_[index] / loudest * area.size().y, 1.0)});
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(bar.min), to_imgui(bar.max),
                                                  x < played * area.size().x ? theme::accent : theme::muted);
    }
}

} // namespace pinwheel
