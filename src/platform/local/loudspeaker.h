#pragma once

#include <span>

struct SDL_AudioStream;

namespace pinwheel {

/// The sound device, fed by a game's ticks rather than by its own clock. Where there is none, it does nothing.
class Loudspeaker {
public:
    Loudspeaker();
    Loudspeaker(const Loudspeaker&) = delete;
    Loudspeaker& operator=(const Loudspeaker&) = delete;
    ~Loudspeaker();

    /// As `Surface::play_sound`.
    void play(std::span<const float> samples);

private:
    bool has_started_;
    SDL_AudioStream* stream_ = nullptr;
};

} // namespace pinwheel
