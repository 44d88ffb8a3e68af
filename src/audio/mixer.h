// Voices to samples, a tick at a time. It only reads the world, and nothing that it holds bears on a game.
#pragma once

#include "audio/effects.h"
#include "sim/world.h"

namespace pinwheel {

class Mixer {
public:
    /// After a tick: the sound of that tick, or null while all is silent. A voice that is not where the mixer left it,
    /// as after a rewind, is picked up where it is.
    const SoundBlock* mix(const World& world);

    ClipLibrary& clips() { return clips_; }

private:
    struct Channel {
        Playback playback;
        std::string group{};
        double speed = 1;
        bool loops = false;
        /// As the last block ended; nothing before the first.
        std::optional<Sample> gain{};
        bool is_heard = false;
    };

    struct Group {
        /// What the effects were made from.
        Json::Array steps{};
        std::vector<std::unique_ptr<Effect>> effects{};
        SoundBlock block{};
        bool has_input = false;
        /// The seconds for which its effects may still ring.
        double ringing = 0;
        std::optional<float> gain{};
    };

    void follow(const World& world, const Voice& voice);
    /// Over `ramp` samples, the gain goes from the last block's to this one.
    void add(Channel& channel, Sample gain, std::size_t ramp);
    /// Runs its effects, and adds it to the output.
    void finish(const World& world, const std::string& path, Group& group);

    ClipLibrary clips_;
    /// By the voice's id.
    std::map<std::uint64_t, Channel> channels_;
    std::map<std::string, Group, std::less<>> groups_;
    SoundBlock scratch_{};
    SoundBlock output_{};
};

/// Adds the block as 16-bit samples, left and right in turn. With none, it adds a tick of silence.
void append_pcm(std::vector<std::int16_t>& samples, const SoundBlock* block);

} // namespace pinwheel
