// WAV, Ogg Vorbis, MP3 and FLAC.
#pragma once

#include "base/result.h"

#include <memory>
#include <span>
#include <string_view>

namespace pinwheel {

/// One moment of sound, where 1 is as loud as can be played.
struct Sample {
    float left = 0;
    float right = 0;

    bool operator==(const Sample&) const = default;
};

/// Reads a file bit by bit, at the file's own rate. A single channel goes to both sides.
class SoundDecoder {
public:
    /// `file` must outlive it.
    static Result<SoundDecoder> open(std::string_view file);

    SoundDecoder(SoundDecoder&& other) noexcept;
    SoundDecoder& operator=(SoundDecoder&& other) noexcept;
    ~SoundDecoder();

    /// Samples a second.
    int rate() const;
    /// Never 0.
    std::int64_t length() const;
    double seconds() const { return static_cast<double>(length()) / rate(); }

    /// Returns how many there were.
    std::size_t read(std::span<Sample> samples);
    void seek(std::int64_t sample);

private:
    struct State;
    explicit SoundDecoder(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// In seconds.
Result<double> measure_sound_file(std::string_view file);
/// Decodes all of it, to find damage that its header does not show.
Status check_sound_file(std::string_view file);

} // namespace pinwheel
