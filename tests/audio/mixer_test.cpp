// What a game's logic asks for, as it is heard.
#include "audio/mixer.h"
#include "audio/synth.h"
#include "player/game.h"
#include "signals.h"
#include "sim/sound/sounds.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;

/// `tone.wav` is 600 Hz at half strength for a second; `long.wav`, which is streamed, 900 Hz for eleven.
struct Heard {
    Project project;
    Game game{project, 1};
    Mixer mixer;

    explicit Heard(const std::string& start, const std::string& rest = "", const std::string& objects = "",
                   Files files = {})
        : project(project_with(start, rest, objects, files)) {}

    Signal next(double seconds) {
        Signal signal;
        for (long tick = std::lround(seconds * ticks_per_second); tick > 0; --tick) {
            game.tick();
            const SoundBlock* block = mixer.mix(game.world());
            std::ranges::copy(block != nullptr ? *block : SoundBlock(), std::back_inserter(signal));
        }
        EXPECT_THAT(described(game.take_errors()), testing::IsEmpty());
        return signal;
    }

private:
    static Project project_with(const std::string& start, const std::string& rest, const std::string& objects,
                                Files& files) {
        static const Files media = {{"tone.wav", wav_of(tone(600))}, {"long.wav", wav_of(tone(900, 0.5, 11))}};
        files["main.scene.json"] =
            holding(R"({"id": "c", "type": "camera"}, {"id": "a", "asset": "a.lua"},)" + objects);
        files["a.lua"] = "function on_start(self) " + start + " end " + rest;
        files["menu.scene.json"] = "{}";
        return project_of(files, media);
    }
};

TEST(Mixer, ASoundBeginsInItsTickSampleForSampleAndTellsOfItsEnd) {
    Heard heard(R"(sound.play("tone.wav"))", "function on_sound_finished(self) print(game.frame()) end");
    const Signal out = heard.next(1.5);
    const Signal in = tone(600);
    for (std::size_t i = 0; i < in.size(); ++i) {
        ASSERT_NEAR(out[i].left, in[i].left, 1.0 / 32768) << i;
    }
    EXPECT_EQ(peak(part(out, 1, 1.5)), 0);
    EXPECT_THAT(heard.game.take_log(), ElementsAre("61"));
    EXPECT_EQ(heard.mixer.mix(heard.game.world()), nullptr);
}

TEST(Mixer, VolumePitchAndPan) {
    const Signal out = Heard(R"(sound.play("tone.wav", 0.5, 1.5, 0.75))").next(1);
    EXPECT_NEAR(level_at(part(out, 0, 0.5), 900, &Sample::right), 0.25, 0.001);
    EXPECT_NEAR(level_at(part(out, 0, 0.5), 900, &Sample::left), 0.0625, 0.001);
    EXPECT_EQ(peak(part(out, 0.67, 1)), 0);
}

TEST(Mixer, ALoopHasNoSeamWhetherItIsHeldOrStreamed) {
    EXPECT_NEAR(level_at(part(Heard(R"(sound.play("tone.wav", nil, nil, nil, true))").next(1.5), 0.5, 1.5), 600), 0.5,
                1e-4);
    Heard music(R"(sound.music("long.wav"))");
    EXPECT_NEAR(level_at(part(music.next(11.5), 10.5, 11.5), 900), 0.5, 1e-4);
    EXPECT_TRUE(music.mixer.clips().find(*music.project.find("long.wav"))->samples.empty());
}

TEST(Mixer, AFadeIsEvenAndAStopDoesNotClick) {
    const Signal faded = Heard(R"(sound.stop(sound.play("tone.wav"), 0.5))").next(1);
    EXPECT_NEAR(level_at(part(faded, 0.2, 0.3), 600), 0.25, 0.02);
    EXPECT_EQ(peak(part(faded, 0.55, 1)), 0);
    const Signal cut =
        Heard(R"(local voice = sound.play("tone.wav", 1, 1.03) game.wait(0.1) sound.stop(voice))").next(0.2);
    for (std::size_t i = 1; i < cut.size(); ++i) {
        ASSERT_LT(std::abs(cut[i].left - cut[i - 1].left), 0.045) << i;
    }
    EXPECT_EQ(peak(part(cut, 0.15, 0.2)), 0);
}

TEST(Mixer, AVoiceIsRetunedFadedAndPaused) {
    Heard heard(R"(local voice = sound.play("long.wav") sound.tune(voice, 2, -1) sound.fade(voice, 0.5)
                   game.wait(0.5) sound.pause(voice) game.wait(0.5) print(("%s %.3f %g"):format(sound.state(voice))) sound.pause(voice, false))");
    const Signal out = heard.next(1.5);
    EXPECT_NEAR(level_at(part(out, 0, 0.4), 1800), 0.25, 0.001);
    EXPECT_EQ(level_at(part(out, 0, 0.4), 1800, &Sample::right), 0);
    EXPECT_EQ(peak(part(out, 0.6, 0.9)), 0);
    EXPECT_NEAR(level_at(part(out, 1.1, 1.5), 1800), 0.25, 0.001);
    EXPECT_THAT(heard.game.take_log(), ElementsAre("true 1.000 11"));
}

TEST(Mixer, AGroupHasAVolumeAndEffectsThatRingOn) {
    const Files files = {{"tone.wav", R"({"props": {"group": "fx.soundgroup.json"}})"},
                         {"fx.soundgroup.json", R"({"props": {"volume": 0.5},
                            "effects": [{"id": "1", "type": "delay", "seconds": 2, "feedback": 0, "wet": 1}]})"}};
    const Signal out = Heard(R"(sound.play("tone.wav") sound.play("long.wav")
                                sound.group_volume("fx.soundgroup.json", 0.5) sound.group_volume(nil, 0.5))",
                             "", "", files)
                           .next(3);
    EXPECT_NEAR(level_at(part(out, 0, 1), 600), 0.0625, 0.001);
    EXPECT_NEAR(level_at(part(out, 0, 1), 900), 0.25, 0.001);
    EXPECT_NEAR(level_at(part(out, 1, 2), 600), 0, 0.001);
    EXPECT_NEAR(level_at(part(out, 2, 3), 600), 0.0625, 0.001);
    const Signal held =
        Heard(R"(sound.play("tone.wav") sound.pause_group("fx.soundgroup.json"))", "", "", files).next(0.1);
    EXPECT_EQ(peak(held), 0);
}

TEST(Mixer, ASpeakerIsHeardFromTheCamera) {
    Heard heard(R"(game.wait(0.3) game.find("c").x = 320 game.wait(0.3) game.find("c").x = 1000)", "",
                R"({"id": "s", "type": "speaker", "pos": [320, 0], "props": {"sound": "tone.wav", "range": 640}})");
    const Signal out = heard.next(1);
    EXPECT_NEAR(level_at(part(out, 0, 0.2), 600, &Sample::right), 0.25, 0.001);
    EXPECT_NEAR(level_at(part(out, 0, 0.2), 600, &Sample::left), 0.075, 0.001);
    EXPECT_NEAR(level_at(part(out, 0.4, 0.5), 600, &Sample::left), 0.5, 0.001);
    EXPECT_EQ(peak(part(out, 0.7, 1)), 0);
}

TEST(Mixer, AScenesSoundsRestAndEndWithItAndMusicGoesOn) {
    for (const std::string step : {"push_scene", "load_scene"}) {
        const Signal out =
            Heard(R"(sound.play("tone.wav") sound.music("long.wav") game.)" + step + R"(("menu.scene.json"))")
                .next(0.5);
        EXPECT_NEAR(level_at(part(out, 0.1, 0.5), 600), 0, 0.001) << step;
        EXPECT_NEAR(level_at(part(out, 0.1, 0.5), 900), 0.5, 0.001) << step;
    }
}

TEST(Mixer, OneMusicFadesIntoTheNext) {
    const Signal out = Heard(R"(sound.music("long.wav") game.wait(0.5) sound.music("tone.wav", 1))").next(2);
    EXPECT_NEAR(level_at(part(out, 0.95, 1.05), 900), 0.25, 0.02);
    EXPECT_NEAR(level_at(part(out, 0.95, 1.05), 600), 0.25, 0.02);
    EXPECT_NEAR(level_at(part(out, 1.6, 2), 900), 0, 0.001);
}

TEST(Mixer, AfterARewindTheSoundIsWhereItWas) {
    Heard heard(R"(sound.play("long.wav", 1, 1.013))");
    heard.next(0.2);
    const Game::Checkpoint checkpoint = heard.game.checkpoint();
    const Signal first = heard.next(0.3);
    heard.game.restore(checkpoint);
    const Signal second = heard.next(0.3);
    for (std::size_t i = samples_per_tick; i < first.size(); ++i) {
        ASSERT_NEAR(first[i].left, second[i].left, 0.035) << i;
    }
}

TEST(Mixer, MoreSoundsThanVoicesAreNoErrorAndNeverTooLoud) {
    Heard heard(R"(for i = 1, 500 do sound.play("tone.wav") end)");
    EXPECT_EQ(peak(heard.next(0.1)), 1);
    EXPECT_EQ(heard.game.world().sounds.voices.size(), Sounds::max_voices);
}

TEST(Synth, EveryPresetIsHeardAndEndsInSilence) {
    for (const Preset& preset : type_info(TypeId::synth).presets) {
        const Signal sound = synthesize(*find_synth_preset(preset.name));
        EXPECT_THAT(peak(sound), testing::AllOf(testing::Gt(0.1), testing::Lt(0.6))) << preset.name;
        EXPECT_LT(peak(std::span(sound).last(10)), 0.005) << preset.name;
    }
}

TEST(Synth, ItsNotesAreSemitonesAboveItsFrequency) {
    const Project project =
        project_of({{"a.synth.json", R"({"props": {"wave": "sine", "frequency": 500, "notes": "0 12",
        "attack": 0, "hold": 0.9, "decay": 0.1}})"}});
    const Signal sound = synthesize(*project.find("a.synth.json"));
    ASSERT_EQ(sound.size(), samples_per_second);
    EXPECT_NEAR(level_at(part(sound, 0, 0.4), 500), 0.25, 0.001);
    EXPECT_NEAR(level_at(part(sound, 0.6, 0.9), 1000), 0.25, 0.001);
}

} // namespace
} // namespace pinwheel
