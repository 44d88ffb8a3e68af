#include "importing.h"
#include "media/gif_frames.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;

class Sheets : public Importing {
protected:
    /// The frames a, b and c, which last 0.1, 0.2 and 0.3 seconds.
    static std::string aseprite_with(std::string_view tags) {
        return fmt::format(R"({{"frames": {{
            "a": {{"frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}, "duration": 100}},
            "b": {{"frame": {{"x": 8, "y": 0, "w": 8, "h": 8}}, "duration": 200}},
            "c": {{"frame": {{"x": 16, "y": 0, "w": 8, "h": 8}}, "duration": 300}}}},
            "meta": {{"app": "aseprite", "image": "C:\\art\\tiles.png", "frameTags": [{}]}}}})",
                           tags);
    }

    std::string steps_of(std::string_view path) const {
        std::string text;
        for (const Json& step : project.find(path)->records(Section::pictures)) {
            text += fmt::format("{}:{} ", split_reference(step["texture"].text()).frame, step["seconds"].number());
        }
        return text.append(project.find(path)->value("playback").text());
    }
};

TEST_F(Sheets, ATagIsAnAnimationInEveryDirection) {
    for (const auto& [more, expected] : std::vector<std::pair<std::string, std::string>>{
             {R"("forward")", "a:0.1 b:0.2 c:0.3 loop"},
             {R"("reverse")", "c:0.3 b:0.2 a:0.1 loop"},
             {R"("pingpong")", "a:0.1 b:0.2 c:0.3 ping_pong"},
             {R"("pingpong_reverse")", "c:0.3 b:0.2 a:0.1 ping_pong"},
             {R"("forward", "repeat": "2")", "a:0.1 b:0.2 c:0.3 a:0.1 b:0.2 c:0.3 once"},
             {R"("pingpong_reverse", "repeat": "2")", "c:0.3 b:0.2 a:0.1 b:0.2 c:0.3 once"}}) {
        EXPECT_EQ(
            import("hero.json", aseprite_with(R"({"name": "run", "from": 0, "to": 2, "direction": )" + more + "}")),
            "");
        EXPECT_EQ(steps_of("hero/run.animation.json"), expected);
    }
    EXPECT_EQ(project.find("tiles.png")->value("filter").text(), "pixel");
}

TEST_F(Sheets, WithNoTagsAllFramesAreOneAnimation) {
    import("hero.json", aseprite_with(""));
    EXPECT_EQ(steps_of("hero/all.animation.json"), "a:0.1 b:0.2 c:0.3 loop");
}

TEST_F(Sheets, NumberedFramesPlayInOrderThoughTheirKeysWereSorted) {
    import("hero.json", R"({"frames": {"v2 10.ase": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 200},
        "v2 9.ase": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 100}}, "meta": {"image": "tiles.png"}})");
    EXPECT_EQ(steps_of("hero/all.animation.json"), "v2 9.ase:0.1 v2 10.ase:0.2 loop");
}

TEST_F(Sheets, AFrameKeepsItsTrimAndItsTurn) {
    EXPECT_THAT(import("pack.json", R"({"frames": [{"filename": "tall.png", "frame": {"x": 1, "y": 2, "w": 4, "h": 20},
        "rotated": true, "spriteSourceSize": {"x": 3, "y": 1, "w": 4, "h": 20}, "sourceSize": {"w": 9, "h": 21},
        "pivot": {"x": 0.5, "y": 1}}], "animations": {"idle": ["tall.png"]}, "meta": {"image": "tiles.png"}})"),
                HasSubstr("pack.json:3: warning: a frame's \"pivot\" is not supported"));
    EXPECT_THAT(document("tiles.png")["frames"],
                IsJson(R"([{"id": "tall.png", "rect": [1, 2, 20, 4], "turned": true, "trim": [3, 1, 2, 0]}])"));
    EXPECT_EQ(steps_of("pack/idle.animation.json"), "tall.png:0 loop");
}

TEST_F(Sheets, WhatDoesNotFitThePictureOrTheFramesIsALocatedError) {
    EXPECT_THAT(import("hero.json", aseprite_with(R"({"name": "run", "from": 1, "to": 3})")),
                HasSubstr("hero.json:5: \"to\" is the number 3; expected a whole number from 1 to 2"));
    sources.write("tiles.png", png_of({20, 8}));
    EXPECT_THAT(import("hero.json", aseprite_with("")), HasSubstr("hero.json:4: the frame \"c\" reaches outside"));
    EXPECT_EQ(project.assets.size(), 1U);
}

/// Of 3 x 1 pixels. Each frame is one pixel of red, with its own disposal, further to the right and for longer.
std::string gif_with(std::initializer_list<int> disposals) {
    std::string file("GIF89a\3\0\1\0\x80\0\0\xff\0\0\0\0\xff", 19);
    char x = 0;
    for (const int disposal : disposals) {
        file.append({'!', '\xf9', 4, static_cast<char>(disposal << 2), static_cast<char>(5 * x), 0, 0, 0});
        file.append({',', x++, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0});
    }
    return file + ';';
}

TEST_F(Sheets, AGifsFramesStayOrGoAsTheirDisposalSays) {
    const Result<Gif> gif = decode_gif(gif_with({1, 3, 2}));
    ASSERT_TRUE(gif);
    std::string shown;
    for (const Gif::Frame& frame : gif->frames) {
        for (const Color pixel : frame.image.pixels) {
            shown += pixel == Color{255, 0, 0} ? 'r' : '.';
        }
        shown += ' ';
    }
    EXPECT_EQ(shown, "r.. rr. r.r ");
}

TEST_F(Sheets, AnAnimatedGifIsASheetAndAnAnimation) {
    const std::string file = gif_with({2, 2, 2});
    EXPECT_THAT(import("spark.gif", file.substr(0, file.size() - 4)), HasSubstr("damaged or cut short"));
    EXPECT_EQ(import("spark.gif", file), "");
    EXPECT_EQ(steps_of("spark.animation.json"), "1:0.1 2:0.05 3:0.1 once");
    EXPECT_THAT(record("spark.png", "frames", "3")["rect"], IsJson("[0, 1, 3, 1]"));
}

} // namespace
} // namespace pinwheel
