#include "base/files.h"
#include "media/sound_file.h"
#include "media/wav.h"
#include "support/source_dir.h"

#include <gmock/gmock.h>

#include <random>

namespace pinwheel {
namespace {

using testing::HasSubstr;

/// As libsndfile 1.2 reads them. The energy is the sum of one side's squares.
struct Known {
    const char* name;
    int rate;
    std::int64_t length;
    double energy;
};

constexpr auto known = std::to_array<Known>({
    {"kenney/laser1.mp3", 44100, 70895, 69.69},
    {"kenney/laser1.ogg", 44100, 70895, 77.21},
    {"raylib/coin.wav", 22050, 18069, 317.75},
    {"raylib/sound.wav", 44100, 24367, 6101.55},
    {"raylib/spring.wav", 22050, 15609, 203.61},
    {"raylib/target.flac", 22050, 44100, 3575.89},
    {"raylib/target.ogg", 22050, 44100, 3575.89},
    {"rodio/audacity32bit.wav", 44100, 132300, 66150},
    {"rodio/lmms24bit.wav", 44100, 75520, 37760.56},
});

class SampleSounds : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(samples_dir() / "audio")) {
            GTEST_SKIP() << "no samples";
        }
    }
    static std::string file(const Known& sound) { return *read_file(samples_dir() / "audio" / sound.name); }
};

TEST_F(SampleSounds, EachIsWhatAnotherDecoderMakesOfIt) {
    for (const Known& sound : known) {
        SCOPED_TRACE(sound.name);
        const std::string bytes = file(sound);
        Result<SoundDecoder> decoder = SoundDecoder::open(bytes);
        ASSERT_TRUE(decoder) << decoder.problem().message;
        EXPECT_EQ(decoder->rate(), sound.rate);
        EXPECT_EQ(decoder->length(), sound.length);
        std::vector<Sample> samples(200'000);
        samples.resize(decoder->read(samples));
        EXPECT_EQ(samples.size(), sound.length);
        for (const auto side : {&Sample::left, &Sample::right}) {
            double energy = 0;
            for (const Sample& sample : samples) {
                energy += sample.*side * sample.*side;
            }
            EXPECT_NEAR(energy / sound.energy, 1, 0.01);
        }
        std::array<Sample, 100> again;
        decoder->seek(5000);
        ASSERT_EQ(decoder->read(again), again.size());
        EXPECT_NEAR(again.back().left, samples[5099].left, 1e-4);
        EXPECT_TRUE(check_sound_file(bytes));
    }
}

TEST_F(SampleSounds, AFileThatIsCutOrGarbledIsRefusedOrStaysWithinBounds) {
    std::mt19937 random(1);
    for (const Known& sound : known) {
        SCOPED_TRACE(sound.name);
        const std::string whole = file(sound);
        EXPECT_FALSE(check_sound_file(whole.substr(0, 30)));
        EXPECT_FALSE(check_sound_file(whole.substr(0, whole.size() / 2)));
        for (int round = 0; round < 6; ++round) {
            std::string bytes = whole.substr(0, round % 2 == 0 ? whole.size() : whole.size() / 2);
            for (int change = 0; change < 20; ++change) {
                bytes[random() % bytes.size()] = static_cast<char>(random());
            }
            Result<SoundDecoder> decoder = SoundDecoder::open(bytes);
            std::vector<Sample> samples(20'000);
            samples.resize(decoder ? decoder->read(samples) : 0);
            EXPECT_TRUE(std::ranges::all_of(samples, [](Sample sample) { return std::abs(sample.left) <= 16; }));
        }
    }
}

TEST(SoundFile, WhatIsNoSoundSaysWhatIsExpected) {
    EXPECT_THAT(check_sound_file("<html>").problem().message, HasSubstr("expected WAV, Ogg Vorbis, MP3 or FLAC"));
    EXPECT_THAT(check_sound_file("OggS....OpusHead").problem().message, HasSubstr("does not hold Vorbis"));
    EXPECT_THAT(check_sound_file(encode_wav({})).problem().message, HasSubstr("empty"));
}

} // namespace
} // namespace pinwheel
