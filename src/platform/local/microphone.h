#pragma once

#include "base/result.h"

#include <memory>

struct SDL_AudioStream;

namespace pinwheel {

/// It records for as long as it lives, in one channel.
class Microphone {
public:
    /// What speech recognisers expect.
    static constexpr int rate = 16'000;

    static Result<std::unique_ptr<Microphone>> open();

    explicit Microphone(SDL_AudioStream* stream) : stream_(stream) {}
    Microphone(const Microphone&) = delete;
    Microphone& operator=(const Microphone&) = delete;
    ~Microphone();

    /// Appends what has been heard since the last call.
    void take(std::vector<std::int16_t>& samples);

private:
    SDL_AudioStream* stream_;
};

} // namespace pinwheel
