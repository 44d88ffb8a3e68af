#include "audio/effects.h"

#include "audio/convolver.h"
#include "base/trig.h"
#include "sim/sound/sounds.h"

#include <pinwheel_miniaudio.h>

#include <numbers>

namespace pinwheel {
namespace {

constexpr std::array sides = {&Sample::left, &Sample::right};

double from_decibels(double decibels) {
    return trig::exp(decibels * std::numbers::ln10 / 20);
}

/// A biquad of the second order. Its coefficients are worked out here, with sines that are the same on every machine.
class Filter final : public Effect {
public:
    explicit Filter(const Step& step) {
        const auto [cosine, sine] = trig::direction(360 * step.number("frequency") / samples_per_second);
        const double alpha = sine / (2 * step.number("resonance"));
        const double edge = (step.is("low_pass") ? 1 - cosine : 1 + cosine) / 2;
        const auto [b0, b1, b2] = step.is("band_pass")
                                      ? std::array{alpha, 0.0, -alpha}
                                      : std::array{edge, step.is("low_pass") ? 2 * edge : -2 * edge, edge};
        const ma_biquad_config config =
            ma_biquad_config_init(ma_format_f32, 2, b0, b1, b2, 1 + alpha, -2 * cosine, 1 - alpha);
        const ma_result made = ma_biquad_init(&config, nullptr, &biquad_);
        PINWHEEL_ASSERT(made == MA_SUCCESS);
    }
    ~Filter() override { ma_biquad_uninit(&biquad_, nullptr); }

    void process(SoundBlock& block) override {
        ma_biquad_process_pcm_frames(&biquad_, block.data(), block.data(), block.size());
    }

private:
    ma_biquad biquad_{};
};

class Delay final : public Effect {
public:
    explicit Delay(const Step& step)
        : line_(static_cast<std::size_t>(std::lround(step.number("seconds") * samples_per_second))),
          feedback_(static_cast<float>(step.number("feedback"))), wet_(static_cast<float>(step.number("wet"))) {}

    void process(SoundBlock& block) override {
        for (Sample& sample : block) {
            for (const auto side : sides) {
                const float echo = line_[at_].*side;
                line_[at_].*side = sample.*side + echo * feedback_;
                sample.*side += echo * wet_;
            }
            at_ = (at_ + 1) % line_.size();
        }
    }
    double gap_seconds() const override { return static_cast<double>(line_.size()) / samples_per_second; }

private:
    std::vector<Sample> line_;
    std::size_t at_ = 0;
    float feedback_;
    float wet_;
};

/// It goes by the peaks of both sides together.
class Compressor final : public Effect {
public:
    explicit Compressor(const Step& step)
        : threshold_(from_decibels(step.number("threshold"))), exponent_(1 / step.number("ratio") - 1),
          attack_(left_by_sample(step.number("attack"))), release_(left_by_sample(step.number("release"))),
          gain_(from_decibels(step.number("gain"))) {}

    void process(SoundBlock& block) override {
        for (Sample& sample : block) {
            peak_ = std::max<double>({std::abs(sample.left), std::abs(sample.right), peak_ * release_});
            level_ = peak_ + (level_ - peak_) * attack_;
            const double gain =
                gain_ * (level_ > threshold_ ? trig::exp(exponent_ * trig::log(level_ / threshold_)) : 1);
            sample = {static_cast<float>(sample.left * gain), static_cast<float>(sample.right * gain)};
        }
    }

private:
    static double left_by_sample(double seconds) {
        return seconds > 0 ? trig::exp(-1 / (seconds * samples_per_second)) : 0;
    }

    double threshold_;
    double exponent_;
    double attack_;
    double release_;
    double gain_;
    double peak_ = 0;
    double level_ = 0;
};

class Distortion final : public Effect {
public:
    explicit Distortion(const Step& step) : drive_(step.number("drive")), top_(squashed(drive_)) {}

    void process(SoundBlock& block) override {
        for (Sample& sample : block) {
            for (const auto side : sides) {
                sample.*side = static_cast<float>(squashed(drive_ * sample.*side) / top_);
            }
        }
    }

private:
    /// The hyperbolic tangent.
    static double squashed(double x) { return 1 - 2 / (trig::exp(2 * x) + 1); }

    double drive_;
    double top_;
};

/// Noise that falls by 60 dB, and grows duller as it does.
std::vector<Sample> made_up_room(double seconds) {
    std::vector<Sample> response(static_cast<std::size_t>(seconds * samples_per_second));
    Random random;
    Sample last;
    const double fall = from_decibels(-60 / static_cast<double>(response.size()));
    for (double level = 1; Sample & sample : response) {
        for (const auto side : sides) {
            last.*side += static_cast<float>((2 * random.fraction() - 1 - last.*side) * (0.15 + 0.6 * level));
            sample.*side = static_cast<float>(last.*side * level);
        }
        level *= fall;
    }
    return response;
}

class Reverb final : public Effect {
public:
    /// The response is scaled to the energy of a single full sample, so that all rooms are about as loud.
    Reverb(const Step& step, std::span<const Sample> response)
        : dry_(static_cast<float>(step.number("dry"))),
          seconds_(static_cast<double>(response.size()) / samples_per_second) {
        double energy = 0;
        for (const auto [left, right] : response) {
            energy += (left * left + right * right) / 2;
        }
        const auto gain = static_cast<float>(energy > 1e-12 ? step.number("wet") / std::sqrt(energy) : 0);
        for (const auto side : sides) {
            std::vector<float> channel(response.size());
            std::ranges::transform(response, channel.begin(),
                                   [&](const Sample& sample) { return sample.*side * gain; });
            convolvers_.emplace_back(channel);
        }
    }

    void process(SoundBlock& block) override {
        std::array<float, samples_per_tick> wet;
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const auto side = sides[index];
            std::ranges::transform(block, wet.begin(), side);
            convolvers_[index].process(wet);
            for (std::size_t at = 0; at < block.size(); ++at) {
                block[at].*side = block[at].*side * dry_ + wet[at];
            }
        }
    }
    double gap_seconds() const override { return seconds_; }

private:
    float dry_;
    double seconds_;
    std::vector<Convolver> convolvers_;
};

std::vector<Sample> response_for(const Step& step, const Project& project, ClipLibrary& clips) {
    constexpr double longest = 4;
    const Asset* impulse = find_sound(project, step.value("impulse").text());
    const std::shared_ptr<const SoundClip> clip = impulse != nullptr ? clips.find(*impulse) : nullptr;
    if (!clip) {
        return made_up_room(step.number("seconds"));
    }
    const double seconds = std::min(static_cast<double>(clip->length) / clip->rate, longest);
    std::vector<Sample> response(static_cast<std::size_t>(std::ceil(seconds * samples_per_second)));
    Playback(clip, 0).read(response, 1, false);
    return response;
}

} // namespace

std::unique_ptr<Effect> make_effect(const Step& step, const Project& project, ClipLibrary& clips) {
    if (step.is("delay")) {
        return std::make_unique<Delay>(step);
    }
    if (step.is("compressor")) {
        return std::make_unique<Compressor>(step);
    }
    if (step.is("distortion")) {
        return std::make_unique<Distortion>(step);
    }
    if (step.is("reverb")) {
        return std::make_unique<Reverb>(step, response_for(step, project, clips));
    }
    return std::make_unique<Filter>(step);
}

} // namespace pinwheel
