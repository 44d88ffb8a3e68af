#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace pinwheel {

constexpr int samples_per_second = 48'000;

/// A WAV file of 16-bit stereo at `samples_per_second`. `samples` holds left and right in turn.
std::string encode_wav(std::span<const std::int16_t> samples);

} // namespace pinwheel
