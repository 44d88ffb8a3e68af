#pragma once

#include "audio/block.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace pinwheel {

using Signal = std::vector<Sample>;

inline Signal tone(double hertz, double level = 0.5, double seconds = 1) {
    Signal signal(static_cast<std::size_t>(seconds * samples_per_second));
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const double angle = 2 * std::numbers::pi * hertz * static_cast<double>(i) / samples_per_second;
        signal[i].left = signal[i].right = static_cast<float>(level * std::sin(angle));
    }
    return signal;
}

/// The amplitude of one frequency, which should fit a whole number of times.
inline double level_at(std::span<const Sample> signal, double hertz, float Sample::* side = &Sample::left) {
    std::complex<double> sum;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        sum += std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(i) / samples_per_second) *
               static_cast<double>(signal[i].*side);
    }
    return 2 * std::abs(sum) / static_cast<double>(signal.size());
}

inline double peak(std::span<const Sample> signal) {
    float most = 0;
    for (const Sample& sample : signal) {
        most = std::max({most, std::abs(sample.left), std::abs(sample.right)});
    }
    return most;
}

inline double decibels(double ratio) {
    return 20 * std::log10(ratio);
}

inline std::span<const Sample> part(const Signal& signal, double from, double to) {
    return std::span(signal).subspan(static_cast<std::size_t>(std::lround(from * samples_per_second)),
                                     static_cast<std::size_t>(std::lround((to - from) * samples_per_second)));
}

inline std::string wav_of(const Signal& signal) {
    std::vector<std::int16_t> samples;
    for (const auto [left, right] : signal) {
        samples.push_back(static_cast<std::int16_t>(std::lround(left * 32768)));
        samples.push_back(static_cast<std::int16_t>(std::lround(right * 32768)));
    }
    return encode_wav(samples);
}

} // namespace pinwheel
