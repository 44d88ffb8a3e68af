#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace pinwheel {

constexpr int samples_per_second = 48'000;

/// A WAV file of 16-bit samples. `samples` holds the channels in turn.
std::string encode_wav(std::span<const std::int16_t> samples, std::size_t channels = 2,
                       std::size_t rate = samples_per_second);

} // namespace pinwheel
