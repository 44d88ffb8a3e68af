#include "audio/synth.h"

#include "base/trig.h"
#include "media/wav.h"
#include "model/schema/text_forms.h"
#include "sim/sound/sounds.h"

namespace pinwheel {
namespace {

/// Rounds off the jump of a wave at phase 0, which would otherwise fold back as a whistle.
double softened_edge(double phase, double step) {
    const double near = phase < step ? phase / step - 1 : phase > 1 - step ? (phase - 1) / step + 1 : 0;
    return phase < 0.5 ? -near * near : near * near;
}

class Oscillator {
public:
    explicit Oscillator(const Asset& synth) : wave_(synth.value("wave").text()), duty_(synth.value("duty").number()) {}

    /// `step` is the part of a period that a sample lasts.
    double next(double step) {
        const double value = at(step);
        // Noise takes so many values in a period.
        phase_ += wave_ == "noise" ? step * 8 : step;
        if (phase_ >= 1) {
            phase_ -= std::floor(phase_);
            noise_ = 2 * random_.fraction() - 1;
        }
        return value;
    }

private:
    double at(double step) const {
        if (wave_ == "square") {
            const double fall = phase_ + (phase_ < duty_ ? 1 : 0) - duty_;
            return (phase_ < duty_ ? 1 : -1) + softened_edge(phase_, step) - softened_edge(fall, step) + 1 - 2 * duty_;
        }
        return wave_ == "saw"        ? 2 * phase_ - 1 - softened_edge(phase_, step)
               : wave_ == "triangle" ? 1 - 4 * std::abs(phase_ - 0.5)
               : wave_ == "sine"     ? trig::direction(360 * phase_).y
                                     : noise_;
    }

    std::string_view wave_;
    double duty_;
    double phase_ = 0;
    double noise_ = 0;
    Random random_;
};

/// Notes with no times of their own each get an equal share, the last one too.
Keyframes<double> notes_of(std::string_view text) {
    Keyframes<double> notes = read_curve(text);
    for (std::size_t index = 0; index < notes.size() && text.find(':') == std::string_view::npos; ++index) {
        notes[index].first = static_cast<double>(index) / static_cast<double>(notes.size());
    }
    return notes;
}

} // namespace

std::vector<Sample> synthesize(const Asset& synth) {
    // So that several at once do not clip.
    constexpr double level = 0.25;
    // The pitch moves slowly, and takes long to work out.
    constexpr std::size_t samples_a_pitch = 16;
    const auto value = [&](std::string_view name) { return synth.value(name).number(); };
    const double seconds = synth_seconds(synth);
    const double attack = value("attack");
    const double decay = value("decay");
    const double pluck = value("pluck");
    const auto [frequency, slide, vibrato, vibrato_speed] =
        std::array{value("frequency"), value("slide"), value("vibrato"), value("vibrato_speed")};
    const Keyframes<double> notes = notes_of(synth.value("notes").text());

    Oscillator oscillator(synth);
    std::vector<Sample> samples(static_cast<std::size_t>(std::ceil(seconds * samples_per_second - 1e-6)));
    std::size_t note = 0;
    double step = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / samples_per_second;
        while (note + 1 < notes.size() && notes[note + 1].first * seconds <= time) {
            ++note;
        }
        if (index % samples_a_pitch == 0) {
            const double octaves =
                slide * time + (notes[note].second + vibrato * trig::direction(360 * vibrato_speed * time).y) / 12;
            step = std::min(frequency * trig::pow(2, octaves) / samples_per_second, 0.45);
        }
        const double start = notes[note].first * seconds;
        const double end = note + 1 < notes.size() ? notes[note + 1].first * seconds : seconds;
        const double plucked = 1 - pluck * std::clamp((time - start) / std::max(end - start, 1e-9), 0.0, 1.0);
        const double envelope = std::min({time < attack ? time / attack : 1, (seconds - time) / decay, 1.0}) * plucked;
        const auto sample = static_cast<float>(oscillator.next(step) * envelope * level);
        samples[index] = {sample, sample};
    }
    return samples;
}

} // namespace pinwheel
