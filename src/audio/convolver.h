// Convolution with a long impulse response and no delay. The response is cut into parts of one block, each kept as a
// spectrum, and so are as many of the latest blocks; a block of output is then one sum of products.
#pragma once

#include "audio/block.h"

#include <complex>
#include <vector>

namespace pinwheel {

class Convolver {
public:
    /// For one channel.
    explicit Convolver(std::span<const float> response);

    void process(std::span<float, samples_per_tick> samples);

private:
    static constexpr std::size_t size = 2048;
    static constexpr std::size_t bins = size / 2 + 1;

    /// The other half of a real signal's is the mirror image.
    struct Spectrum {
        std::array<float, bins> real{};
        std::array<float, bins> imaginary{};
    };

    Spectrum spectrum_of(std::span<const float> samples);
    /// Of `work_`, in place.
    void transform();

    std::vector<std::complex<float>> turns_;
    std::vector<std::complex<float>> work_;
    std::vector<Spectrum> response_;
    /// A ring, with the latest at `newest_`.
    std::vector<Spectrum> history_;
    std::size_t newest_ = 0;
    /// What the last block has rung on into this one.
    std::array<float, samples_per_tick> overlap_{};
};

} // namespace pinwheel
