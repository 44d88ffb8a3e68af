#include "audio/convolver.h"

#include "base/trig.h"

namespace pinwheel {

Convolver::Convolver(std::span<const float> response) : work_(size) {
    static_assert(2 * samples_per_tick <= size);
    for (std::size_t index = 0; index < size / 2; ++index) {
        const Vec2 turn = trig::direction(-360.0 * static_cast<double>(index) / size);
        turns_.emplace_back(static_cast<float>(turn.x), static_cast<float>(turn.y));
    }
    for (std::size_t first = 0; first == 0 || first < response.size(); first += samples_per_tick) {
        response_.push_back(spectrum_of(response.subspan(first, std::min(samples_per_tick, response.size() - first))));
    }
    history_.resize(response_.size());
}

void Convolver::transform() {
    for (std::size_t index = 1, reversed = 0; index < size; ++index) {
        std::size_t bit = size / 2;
        for (; (reversed & bit) != 0; bit /= 2) {
            reversed ^= bit;
        }
        reversed ^= bit;
        if (index < reversed) {
            std::swap(work_[index], work_[reversed]);
        }
    }
    for (std::size_t half = 1; half < size; half *= 2) {
        for (std::size_t start = 0; start < size; start += 2 * half) {
            for (std::size_t offset = 0; offset < half; ++offset) {
                const std::complex<float> turn = turns_[offset * (size / 2 / half)];
                std::complex<float>& even = work_[start + offset];
                std::complex<float>& odd = work_[start + offset + half];
                // The library's own product is a call that looks for infinities.
                const std::complex<float> turned(odd.real() * turn.real() - odd.imag() * turn.imag(),
                                                 odd.real() * turn.imag() + odd.imag() * turn.real());
                odd = even - turned;
                even += turned;
            }
        }
    }
}

Convolver::Spectrum Convolver::spectrum_of(std::span<const float> samples) {
    std::fill(std::ranges::copy(samples, work_.begin()).out, work_.end(), 0);
    transform();
    Spectrum spectrum;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        spectrum.real[bin] = work_[bin].real();
        spectrum.imaginary[bin] = work_[bin].imag();
    }
    return spectrum;
}

void Convolver::process(std::span<float, samples_per_tick> samples) {
    newest_ = (newest_ + history_.size() - 1) % history_.size();
    history_[newest_] = spectrum_of(samples);
    Spectrum sum;
    for (std::size_t part = 0; part < response_.size(); ++part) {
        const Spectrum& a = response_[part];
        const Spectrum& b = history_[(newest_ + part) % history_.size()];
        for (std::size_t bin = 0; bin < bins; ++bin) {
            sum.real[bin] += a.real[bin] * b.real[bin] - a.imaginary[bin] * b.imaginary[bin];
            sum.imaginary[bin] += a.real[bin] * b.imaginary[bin] + a.imaginary[bin] * b.real[bin];
        }
    }
    // The way back is the same transform, of the conjugate.
    for (std::size_t bin = 0; bin < bins; ++bin) {
        work_[(size - bin) % size] = {sum.real[bin], sum.imaginary[bin]};
        work_[bin] = {sum.real[bin], -sum.imaginary[bin]};
    }
    transform();
    for (std::size_t index = 0; index < samples_per_tick; ++index) {
        samples[index] =
            work_[index].real() / size + std::exchange(overlap_[index], work_[index + samples_per_tick].real() / size);
    }
}

} // namespace pinwheel
