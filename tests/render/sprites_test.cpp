// Animations, flips and nine-slice, in real pixels.
#include "drawing.h"
#include "media/image_file.h"
#include "render/world_painter.h"
#include "sim/animation.h"
#include "sim/lifecycle.h"
#include "support/project_of.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::array palette = {red, green, blue, white, black, transparent};
constexpr std::string_view letters = "rgbwk.";

/// Rows of `letters`, with a space between two.
Image image_of(std::string_view rows) {
    Image image{static_cast<int>(std::min(rows.find(' '), rows.size())),
                static_cast<int>(std::ranges::count(rows, ' ') + 1),
                {}};
    for (const char letter : rows) {
        if (letter != ' ') {
            image.pixels.push_back(palette.at(letters.find(letter)));
        }
    }
    return image;
}

std::string rows_of(const Image& image) {
    std::string rows;
    for (int y = 0; y < image.height; ++y) {
        rows += y > 0 ? " " : "";
        for (int x = 0; x < image.width; ++x) {
            const auto index = static_cast<std::size_t>(std::ranges::find(palette, image.at(x, y)) - palette.begin());
            rows += index < letters.size() ? letters[index] : '?';
        }
    }
    return rows;
}

class Sprites : public Drawing {
protected:
    /// One sprite at the origin, with `members` in its record, beside the picture `a.png`.
    void load(const std::string& members, std::string_view picture, const std::string& texture_file, Files files = {}) {
        files["main.scene.json"] = holding(R"({"id": "it", "type": "sprite", )" + members + "}");
        files["a.png"] = texture_file;
        project = project_of(files);
        project.assets.at("a.png").media = std::make_shared<const std::string>(encode_png(image_of(picture)));
        load_scene(world.emplace(project), *project.start_scene());
    }

    Image shot(PixelSize size, std::optional<double> preview_seconds = {}) {
        list.reset(View::filling({}, 1, size), transparent);
        painter.paint(*world, list, 1, preview_seconds);
        return draw();
    }

    Project project;
    std::optional<World> world;
    WorldPainter painter{textures};
};

constexpr const char* crisp = R"({"props": {"filter": "pixel"}})";
constexpr const char* framed =
    R"({"props": {"filter": "pixel", "border_left": 1, "border_top": 1, "border_right": 2}})";

TEST_F(Sprites, FlipsMirrorThePicture) {
    load(R"("props": {"width": 2, "height": 2, "texture": "a.png", "flip_x": true})", "rg bw", crisp);
    EXPECT_EQ(rows_of(shot({2, 2})), "gr wb");
    load(R"("props": {"width": 2, "height": 2, "texture": "a.png", "flip_y": true})", "rg bw", crisp);
    EXPECT_EQ(rows_of(shot({2, 2})), "bw rg");
}

TEST_F(Sprites, APackedFrameIsDrawnUprightAndWithWhatWasTrimmedOffFlippedOrNot) {
    constexpr const char* packed = R"({"props": {"filter": "pixel"},
        "frames": [{"id": "f", "rect": [0, 0, 3, 2], "turned": true, "trim": [2, 1, 0, 0]}]})";
    load(R"("props": {"width": 4, "height": 4, "texture": "a.png#f"})", "rgb wkk", packed);
    EXPECT_EQ(rows_of(shot({4, 4})), ".... ..bk ..gk ..rw");
    load(R"("props": {"width": 4, "height": 4, "texture": "a.png#f", "flip_x": true})", "rgb wkk", packed);
    EXPECT_EQ(rows_of(shot({4, 4})), ".... kb.. kg.. wr..");
}

TEST_F(Sprites, OnlyWhatLiesInsideTheBordersStretchesFlippedOrNot) {
    load(R"("props": {"width": 8, "height": 4, "texture": "a.png"})", "rkgb wgkr", framed);
    EXPECT_EQ(rows_of(shot({8, 4})), "rkkkkkgb wgggggkr wgggggkr wgggggkr");
    load(R"("props": {"width": 8, "height": 4, "texture": "a.png", "flip_x": true, "flip_y": true})", "rkgb wgkr",
         framed);
    EXPECT_EQ(rows_of(shot({8, 4})), "rkgggggw rkgggggw rkgggggw bgkkkkkr");
}

TEST_F(Sprites, AFrameHasItsOwnBorderAtTheTexturesScale) {
    load(R"("props": {"width": 8, "height": 2, "texture": "a.png#bar"})", "krgbk",
         R"({"props": {"filter": "pixel", "border_scale": 2},
             "frames": [{"id": "bar", "rect": [1, 0, 3, 1], "border_left": 1, "border_right": 1}]})");
    EXPECT_EQ(rows_of(shot({8, 2})), "rrggggbb rrggggbb");
}

TEST_F(Sprites, BordersShrinkToFitASpriteThatIsSmallerThanThey) {
    load(R"("props": {"width": 4, "height": 2, "texture": "a.png"})", "rrrrgbbbb",
         R"({"props": {"filter": "pixel", "border_left": 4, "border_right": 4}})");
    EXPECT_EQ(rows_of(shot({6, 2})), ".rrbb. .rrbb.");
}

TEST_F(Sprites, SlicesLeaveNoCrackAndDoNotOverlapAtAnyAngle) {
    for (int degrees = 0; degrees < 90; degrees += 7) {
        load(
            R"("rot": )" + std::to_string(degrees) + R"(, "pos": [0.3, 0.5], "scale": [1.37, 1.37],
                 "props": {"width": 60.5, "height": 61, "color": "#ffffff80", "texture": "a.png"})",
            "www www www",
            R"({"props": {"border_left": 1, "border_top": 1, "border_right": 1, "border_bottom": 1, "border_scale": 19.3}})");
        const Image image = shot({56, 56});
        EXPECT_EQ(list.quads().size(), 9);
        EXPECT_EQ(image.at(28, 28).a, 0x80);
        EXPECT_EQ(count(image, image.at(28, 28)), image.pixels.size()) << degrees;
    }
}

TEST_F(Sprites, AnAnimationFollowsTheSpritesClockOrThePreviewsTime) {
    load(R"("props": {"width": 2, "height": 2, "texture": "b.animation.json", "color": "#00ffff"})", "gb",
         R"({"frames": [{"id": "g", "rect": [0, 0, 1, 1]}, {"id": "b", "rect": [1, 0, 1, 1]}]})",
         {{"b.animation.json", R"({"props": {"frames_per_second": 30},
             "pictures": [{"id": "1", "texture": "a.png#g"}, {"id": "2", "texture": "a.png#b"}]})"}});
    EXPECT_EQ(rows_of(shot({1, 1}, 0.04)), "b");
    EXPECT_TRUE(painter.drew_animation());
    Animator animator;
    animator.reload(*world);
    std::string shown;
    for (int tick = 0; tick < 6; ++tick) {
        shown += rows_of(shot({1, 1}));
        animator.advance(*world);
    }
    EXPECT_EQ(shown, "ggbbgg");
}

TEST_F(Sprites, AnAnimationThatIsEmptyBrokenOrInsideItselfIsPlainColour) {
    for (const char* pictures : {"", R"({"id": "1", "texture": "b.animation.json"})",
                                 R"({"id": "1", "texture": "b.animation.json"}, {"id": "2", "texture": "gone.png"})"}) {
        load(R"("props": {"texture": "b.animation.json", "color": "#ff0000"})", "g", crisp,
             {{"b.animation.json", R"({"pictures": [)" + std::string(pictures) + "]}"}});
        EXPECT_EQ(rows_of(shot({1, 1})) + rows_of(shot({1, 1}, 0.15)), "rr") << pictures;
    }
}

} // namespace
} // namespace pinwheel
