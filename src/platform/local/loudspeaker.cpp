#include "platform/local/loudspeaker.h"

#include "platform/local/sound_system.h"

#include <SDL3/SDL_audio.h>
#include <SDL3/SDL_init.h>

#include <vector>

namespace pinwheel {
namespace {

constexpr SDL_AudioSpec format{SDL_AUDIO_F32, 2, 48'000};
constexpr int bytes_a_second = format.freq * format.channels * int{sizeof(float)};

/// The seconds of sound that are kept waiting, so that a late frame leaves no gap. With far more it would lag.
constexpr double lead = 0.04;
constexpr double longest_lead = 0.25;

} // namespace

Loudspeaker::Loudspeaker() : has_started_(start_audio()) {
    stream_ = has_started_ ? SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, nullptr, nullptr)
                           : nullptr;
    if (stream_ != nullptr) {
        SDL_ResumeAudioStreamDevice(stream_);
    }
}

Loudspeaker::~Loudspeaker() {
    if (has_started_) {
        SDL_DestroyAudioStream(stream_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Loudspeaker::play(std::span<const float> samples) {
    const double waiting =
        stream_ != nullptr ? static_cast<double>(SDL_GetAudioStreamQueued(stream_)) / bytes_a_second : longest_lead;
    if (waiting >= longest_lead) {
        return;
    }
    if (waiting < lead / 16) {
        const std::vector<float> silence(static_cast<std::size_t>(lead * format.freq) * format.channels);
        SDL_PutAudioStreamData(stream_, silence.data(), static_cast<int>(std::span(silence).size_bytes()));
    }
    // The two clocks drift apart. Nobody hears a fifth of a percent.
    SDL_SetAudioStreamFrequencyRatio(stream_, waiting > 2 * lead ? 1.002F : waiting < lead / 3 ? 0.998F : 1.0F);
    SDL_PutAudioStreamData(stream_, samples.data(), static_cast<int>(samples.size_bytes()));
}

} // namespace pinwheel
