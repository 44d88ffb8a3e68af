#include "media/wav.h"

namespace pinwheel {

std::string encode_wav(std::span<const std::int16_t> samples, std::size_t channels, std::size_t rate) {
    constexpr std::size_t sample_bytes = 2;
    std::string file;
    const auto put = [&](std::size_t value, int bytes) {
        for (int i = 0; i < bytes; ++i) {
            file += static_cast<char>(value >> (8 * i));
        }
    };
    file += "RIFF";
    put(36 + samples.size_bytes(), 4);
    file += "WAVEfmt ";
    put(16, 4); // The size of this chunk.
    put(1, 2);  // Plain PCM.
    put(channels, 2);
    put(rate, 4);
    put(rate * channels * sample_bytes, 4);
    put(channels * sample_bytes, 2);
    put(8 * sample_bytes, 2);
    file += "data";
    put(samples.size_bytes(), 4);
    for (const std::int16_t sample : samples) {
        put(static_cast<std::uint16_t>(sample), 2);
    }
    return file;
}

} // namespace pinwheel
