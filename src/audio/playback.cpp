#include "audio/playback.h"

#include "audio/synth.h"
#include "media/wav.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr double longest_kept_seconds = 10;
constexpr std::int64_t samples_a_fetch = 1024;

std::shared_ptr<const SoundClip> read_clip(const Asset& sound) {
    if (sound.is(TypeId::synth)) {
        std::vector<Sample> samples = synthesize(sound);
        return std::make_shared<const SoundClip>(
            SoundClip{samples_per_second, std::ssize(samples), std::move(samples)});
    }
    Result<SoundDecoder> decoder = SoundDecoder::open(sound.media ? *sound.media : std::string_view());
    if (!decoder) {
        return nullptr;
    }
    SoundClip clip{decoder->rate(), decoder->length()};
    if (decoder->seconds() > longest_kept_seconds) {
        clip.file = sound.media;
    } else {
        clip.samples.resize(static_cast<std::size_t>(clip.length));
        decoder->read(clip.samples);
    }
    return std::make_shared<const SoundClip>(std::move(clip));
}

/// The cubic through four samples, between the middle two. With no fraction it is exactly the second.
float between(float a, float b, float c, float d, float t) {
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

} // namespace

std::shared_ptr<const SoundClip> ClipLibrary::find(const Asset& sound) {
    const auto [known, is_new] = clips_.try_emplace(sound.path);
    Entry& entry = known->second;
    if (is_new || entry.media != sound.media || (!sound.media && entry.fields != sound.fields)) {
        entry = {sound.media, sound.fields, read_clip(sound)};
    }
    return entry.clip;
}

Playback::Playback(std::shared_ptr<const SoundClip> clip, double seconds)
    : clip_(std::move(clip)), window_(1),
      next_(std::clamp<std::int64_t>(std::llround(seconds * clip_->rate), 0, clip_->length)),
      position_(static_cast<double>(next_)) {
    if (clip_->file) {
        if (Result<SoundDecoder> decoder = SoundDecoder::open(*clip_->file)) {
            stream_ = std::move(*decoder);
            stream_->seek(next_);
        }
    }
}

double Playback::seconds() const {
    return position_ / clip_->rate;
}

void Playback::fetch(bool loops) {
    if (next_ == clip_->length && loops) {
        next_ = 0;
        if (stream_) {
            stream_->seek(0);
        }
    }
    const auto count = static_cast<std::size_t>(std::min(samples_a_fetch, clip_->length - next_));
    window_.resize(window_.size() + std::max<std::size_t>(count, 1));
    const std::span<Sample> fresh = std::span(window_).last(count);
    if (stream_) {
        stream_->read(fresh);
    } else if (!clip_->samples.empty()) {
        std::copy_n(clip_->samples.begin() + static_cast<std::ptrdiff_t>(next_), count, fresh.begin());
    }
    next_ += static_cast<std::int64_t>(count);
}

void Playback::read(std::span<Sample> samples, double speed, bool loops) {
    const double step = speed * clip_->rate / samples_per_second;
    const double way = step * static_cast<double>(samples.size());
    while (static_cast<double>(window_.size()) < cursor_ + way + 3) {
        fetch(loops);
    }
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double place = cursor_ + step * static_cast<double>(index);
        const auto whole = static_cast<std::size_t>(place);
        const auto fraction = static_cast<float>(place - static_cast<double>(whole));
        const Sample* near = &window_[whole - 1];
        samples[index] = {between(near[0].left, near[1].left, near[2].left, near[3].left, fraction),
                          between(near[0].right, near[1].right, near[2].right, near[3].right, fraction)};
    }
    const double passed = std::floor(cursor_ + way) - 1;
    window_.erase(window_.begin(), window_.begin() + static_cast<std::ptrdiff_t>(passed));
    cursor_ += way - passed;
    position_ = loops ? std::fmod(position_ + way, static_cast<double>(clip_->length)) : position_ + way;
}

} // namespace pinwheel
