// Sounds, particles and fonts as assets.
#include "editor_rig.h"
#include "media/wav.h"
#include "model/font_pages.h"
#include "model/stack.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

class Effects : public testing::Test, public EditorRig {
protected:
    Effects()
        : EditorRig({{"a.particles.json", "{}"},
                     {"a.synth.json", R"({"props": {"group": "a.soundgroup.json"}})"},
                     {"a.soundgroup.json", "{}"}}) {}

    std::string steps(std::string_view path) {
        std::string names;
        for (const Step& step : steps_of(*session().project().find(path))) {
            names.append(step.type->name).append(" ");
        }
        return names;
    }
    float loudest_since_asked() {
        const std::vector<float> heard = std::exchange(desktop.sound, {});
        return heard.empty() ? 0 : std::ranges::max(heard);
    }
};

TEST_F(Effects, ParticlesAreSeenAliveAndAPresetIsOneStep) {
    click("Assets/a.particles.json");
    wait(0.5);
    ASSERT_TRUE(shows("Inspector/Particle preview"));
    click("Inspector/Preset");
    click("Inspector/Smoke");
    EXPECT_EQ(steps("a.particles.json"), "scale fade wind ");
    expect_steps(1);
}

TEST_F(Effects, StepsAreAddedChangedMovedAndRemoved) {
    click("Assets/a.soundgroup.json");
    for (const char* effect : {"Inspector/Effects/Delay", "Inspector/Effects/Low pass"}) {
        click(scrolled_to("Inspector/Effects/Add effect"));
        click(effect);
    }
    fill(scrolled_to("Inspector/Effects/delay/Seconds"), "0.5");
    EXPECT_THAT(document("a.soundgroup.json"), HasSubstr(R"("seconds": 0.5)"));
    click(scrolled_to("Inspector/Effects/delay/Move down"));
    EXPECT_EQ(steps("a.soundgroup.json"), "low_pass delay ");
    click(scrolled_to("Inspector/Effects/delay/Remove"));
    EXPECT_EQ(steps("a.soundgroup.json"), "low_pass ");
    expect_steps(5);
}

TEST_F(Effects, ASoundIsHeardOnRequestAndThroughItsGroup) {
    click("Assets/a.soundgroup.json");
    wait(0.5);
    EXPECT_EQ(loudest_since_asked(), 0);
    click("Inspector/Play sound");
    wait(0.5);
    const float whole = loudest_since_asked();
    EXPECT_GT(whole, 0.1);
    fill("Inspector/Volume", "0.5");
    click("Inspector/Play sound");
    wait(0.5);
    EXPECT_FLOAT_EQ(loudest_since_asked(), whole / 2);
}

TEST_F(Effects, ASoundIsImportedAndADamagedOneIsRefusedByName) {
    send(FileDropEvent{home.write("bad.ogg", "OggS")});
    send(FileDropEvent{home.write("good.wav", encode_wav(std::vector<std::int16_t>(48000, 99)))});
    run_frames();
    EXPECT_THAT(console_text(), HasSubstr("bad.ogg was not imported"));
    EXPECT_TRUE(shows("Inspector/0.50 s · 48000 Hz"));
    expect_steps(1);
}

TEST_F(Effects, ABitmapFontBringsItsPictureAlong) {
    home.write("page.png", png_of({4, 4}));
    send(FileDropEvent{
        home.write("tiny.fnt", "common lineHeight=4\npage id=0 file=\"page.png\"\nchar id=65 width=4 height=4")});
    run_frames();
    ASSERT_NE(session().project().find("tiny.fnt"), nullptr);
    EXPECT_THAT(json_line(font_pages(*session().project().find("tiny.fnt"))), HasSubstr("page.png"));
    EXPECT_NE(session().project().find("page.png"), nullptr);
    expect_steps(1);
}

TEST(SavedInTheEditor, APlayFindsWhatTheLastOneSavedUntilItIsForgotten) {
    EditorRig rig(
        {{"main.scene.json", scene_with(R"({"id": "l", "asset": "a.lua"})")},
         {"a.lua",
          R"(function on_start() game.save("n", game.saved("n", 0) + 1) print("play " .. game.saved("n")) sound.beep("win") end)"}});
    const auto play = [&] {
        rig.click("Play");
        rig.wait(0.2);
        rig.click("Stop");
        return rig.console_text();
    };
    play();
    EXPECT_FALSE(rig.desktop.sound.empty());
    EXPECT_THAT(play(), HasSubstr("play 2"));
    rig.choose("Project", "Forget saved game");
    EXPECT_THAT(play(), testing::Not(HasSubstr("play 3")));
}

} // namespace
} // namespace pinwheel
