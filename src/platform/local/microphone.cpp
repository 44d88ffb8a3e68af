#include "platform/local/microphone.h"

#include "platform/local/sound_system.h"
#include "platform/sdl.h"

#include <SDL3/SDL_audio.h>
#include <SDL3/SDL_init.h>

#include <array>

namespace pinwheel {

Result<std::unique_ptr<Microphone>> Microphone::open() {
    constexpr SDL_AudioSpec format{SDL_AUDIO_S16, 1, rate};
    const bool has_started = start_audio();
    SDL_AudioStream* stream =
        has_started ? SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_RECORDING, &format, nullptr, nullptr)
                    : nullptr;
    if (stream == nullptr) {
        const Problem problem = sdl_problem("there is no microphone");
        if (has_started) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        return problem;
    }
    SDL_ResumeAudioStreamDevice(stream);
    return std::make_unique<Microphone>(stream);
}

Microphone::~Microphone() {
    SDL_DestroyAudioStream(stream_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Microphone::take(std::vector<std::int16_t>& samples) {
    std::array<std::int16_t, 4096> block{};
    for (int bytes = 0; (bytes = SDL_GetAudioStreamData(stream_, block.data(), sizeof block)) > 0;) {
        samples.insert(samples.end(), block.begin(), block.begin() + bytes / 2);
    }
}

} // namespace pinwheel
