// Each effect against its definition, on rendered samples.
#include "audio/effects.h"
#include "base/hash.h"
#include "signals.h"
#include "support/project_of.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

/// `members` is the effect's record, but for its id.
Signal through(const std::string& members, Signal signal, const Files& media = {}) {
    const Project project =
        project_of({{"a.soundgroup.json", R"({"effects": [{"id": "1", )" + members + "}]}"}}, media);
    ClipLibrary clips;
    const auto effect = make_effect(steps_of(*project.find("a.soundgroup.json")).at(0), project, clips);
    for (auto at = signal.begin(); at != signal.end(); at += samples_per_tick) {
        SoundBlock block;
        std::copy_n(at, block.size(), block.begin());
        effect->process(block);
        std::ranges::copy(block, at);
    }
    return signal;
}

double gain_at(const std::string& members, double hertz, double level = 0.5) {
    return decibels(level_at(part(through(members, tone(hertz, level)), 0.5, 1), hertz) / level);
}

Signal click() {
    Signal signal(samples_per_second);
    signal[0] = {1, 1};
    return signal;
}

TEST(Effects, TheFiltersAreThoseOfTheSecondOrder) {
    const auto warped = [](double hertz) { return std::tan(std::numbers::pi * hertz / samples_per_second); };
    for (const double q : {0.7071, 4.0}) {
        const std::string rest = R"(_pass", "frequency": 1000, "resonance": )" + std::to_string(q);
        for (const double hertz : {100, 500, 1000, 2000, 8000}) {
            SCOPED_TRACE(hertz);
            const double w = warped(hertz) / warped(1000);
            const double below = std::hypot(1 - w * w, w / q);
            EXPECT_NEAR(gain_at(R"("type": "low)" + rest, hertz), decibels(1 / below), 0.05);
            EXPECT_NEAR(gain_at(R"("type": "high)" + rest, hertz), decibels(w * w / below), 0.05);
            EXPECT_NEAR(gain_at(R"("type": "band)" + rest, hertz), decibels(w / q / below), 0.05);
        }
    }
}

TEST(Effects, ADelayEchoesOnTimeAndEachEchoIsSofter) {
    const Signal out = through(R"("type": "delay", "seconds": 0.3, "feedback": 0.25, "wet": 0.5)", click());
    std::map<std::size_t, float> heard;
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (out[i].right != 0) {
            heard[i] = out[i].right;
        }
    }
    EXPECT_EQ(heard, (std::map<std::size_t, float>{{0, 1}, {14400, 0.5}, {28800, 0.125}, {43200, 0.03125}}));
}

TEST(Effects, ACompressorDividesWhatIsAboveItsThreshold) {
    const std::string compressor = R"("type": "compressor", "threshold": -20, "ratio": 4, "gain": 3)";
    EXPECT_NEAR(gain_at(compressor, 1000, 0.05), 3, 0.01);
    EXPECT_NEAR(gain_at(compressor, 1000, 1), 3 - 15, 0.05);
    const Signal slow = through(compressor + R"(, "attack": 0.1)", tone(1000, 1));
    EXPECT_GT(peak(part(slow, 0, 0.005)), 4 * peak(part(slow, 0.9, 1)));
}

TEST(Effects, DistortionIsTheHyperbolicTangent) {
    const Signal in = tone(100, 1, 0.05);
    const Signal out = through(R"("type": "distortion", "drive": 5)", in);
    for (std::size_t i = 0; i < in.size(); ++i) {
        ASSERT_NEAR(out[i].left, std::tanh(5 * in[i].left) / std::tanh(5), 1e-6);
    }
}

TEST(Effects, ReverbIsTheConvolutionWithItsImpulse) {
    Random random;
    Signal room(2100);
    Signal in(6 * samples_per_tick);
    for (Signal* signal : {&room, &in}) {
        for (Sample& sample : *signal) {
            sample = {static_cast<float>(random.below(256)) / 512 - 0.25F,
                      static_cast<float>(random.below(256)) / 512 - 0.25F};
        }
    }
    double energy = 0;
    for (const auto [left, right] : room) {
        energy += (left * left + right * right) / 2;
    }
    const Signal out = through(R"("type": "reverb", "impulse": "room.wav", "wet": 0.5, "dry": 0.25)", in,
                               {{"room.wav", wav_of(room)}});
    for (std::size_t i = 0; i < in.size(); i += 7) {
        double sum = 0;
        for (std::size_t back = 0; back <= i && back < room.size(); ++back) {
            sum += in[i - back].right * room[back].right;
        }
        ASSERT_NEAR(out[i].right, 0.25 * in[i].right + 0.5 * sum / std::sqrt(energy), 1e-4) << i;
    }
}

TEST(Effects, AMadeUpRoomRingsForItsSeconds) {
    const Signal out = through(R"("type": "reverb", "seconds": 0.5, "dry": 0)", click());
    EXPECT_LT(decibels(peak(part(out, 0.45, 0.5)) / peak(part(out, 0, 0.05))), -54);
    EXPECT_GT(peak(part(out, 0.2, 0.25)), 1e-5);
    EXPECT_LT(peak(part(out, 0.55, 1)), 1e-7);
}

} // namespace
} // namespace pinwheel
