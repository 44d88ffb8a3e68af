// Shapes, particles, fonts, layers and cameras of a running game, in real pixels.
#include "drawing.h"
#include "media/image_file.h"
#include "render/world_painter.h"
#include "sim/lifecycle.h"
#include "sim/particles/particles.h"
#include "sim/scenes.h"
#include "support/project_of.h"

namespace pinwheel {
namespace {

/// The view is 100 by 100 on black, so the origin is at 50, 50.
class Scenes : public Drawing {
protected:
    World& load(const std::string& objects, const std::string& camera_props = "", Files files = {},
                const Files& media = {}) {
        files["main.scene.json"] = R"({"background": "#000000", "objects": [{"id": "camera", "type": "camera",
            "props": {"width": 100, "height": 100, )" +
                                   camera_props + "}}," + objects + "]}";
        world_.reset();
        project_ = project_of(files, media);
        world_.emplace(project_).is_played = true;
        load_scene(*world_, *project_.start_scene());
        return *world_;
    }
    Image seen(PixelSize size = {100, 100}) {
        painter_.paint_game(*world_, list, size);
        return draw();
    }
    Image seen(const std::string& objects) {
        load(objects);
        return seen();
    }
    Entity find(std::string_view name) { return world_->names.find(*world_, world_->symbols.intern(name)); }

    static std::string box(const std::string& members, const std::string& color = "#ff0000") {
        return R"({"type": "shape", "props": {"shape": "box", "width": 10, "height": 10, "color": ")" + color +
               "\"}, " + members + "},";
    }
    /// In whole pixels, with edges counting by how far they are covered.
    static double red_area(const Image& image) {
        double sum = 0;
        for (const Color pixel : image.pixels) {
            sum += pixel.r / 255.0;
        }
        return sum;
    }

private:
    Project project_;
    std::optional<World> world_;
    WorldPainter painter_{textures};
};

TEST_F(Scenes, ShapesCoverTheirArea) {
    const auto area = [&](const std::string& props) {
        return red_area(seen(R"({"id": "a", "type": "shape", "props": {)" + props + "}}"));
    };
    EXPECT_NEAR(area(R"("radius": 30)"), 2827, 30);
    EXPECT_NEAR(area(R"("shape": "box", "width": 20)"), 640, 5);
    EXPECT_NEAR(area(R"("shape": "polygon", "points": "0,0 40,0 40,20 20,20 20,40 0,40")"), 1200, 10);
    EXPECT_NEAR(area(R"("shape": "line", "points": "-30,0 30,0", "thickness": 4)"), 240, 16);
    const Image ring =
        seen(R"({"id": "a", "type": "shape", "props": {"radius": 30, "outline": 6, "outline_color": "#00ff00"}})");
    EXPECT_EQ(ring.at(50, 50), white);
    EXPECT_EQ(ring.at(79, 50), green);
}

TEST_F(Scenes, BlendModesFollowTheirFormulas) {
    for (const auto& [blend, expected] : {std::pair("normal", 128), {"add", 192}, {"multiply", 32}, {"screen", 160}}) {
        const Image image =
            seen(box(R"("id": "below")", "#400000") +
                 R"({"id": "a", "type": "sprite", "props": {"color": "#800000", "blend": ")" + blend + "\"}}");
        EXPECT_NEAR(image.at(50, 50).r, expected, 1) << blend;
    }
}

TEST_F(Scenes, WhatLogicDrawsTakesItsPlaceByZ) {
    World& world = load(box(R"("id": "a", "pos": [0, 0, 1])"));
    world.sketches.push_back({Sketch::Type::circle, 0, green, {{0, 0}}, 20});
    world.sketches.push_back({Sketch::Type::line, 0, blue, {{-40, 3}, {40, 3}}, 0, 2, 2});
    const Image image = seen();
    EXPECT_EQ(image.at(50, 48), red);
    EXPECT_EQ(image.at(50, 40), green);
    EXPECT_EQ(image.at(50, 53), blue);
}

TEST_F(Scenes, ParticlesAndTrailsAreDrawnWhereTheyAre) {
    World& world =
        load(R"({"id": "p", "type": "particles", "props": {"rate": 0, "burst": 1, "speed": 600, "speed_spread": 0,
            "spread": 0, "look": "square", "size": 8, "size_spread": 0, "color": "#ff0000"}},
        {"id": "t", "type": "trail", "pos": [-40, 30], "props": {"color": "#00ff00", "end_color": "#00ff00", "end_thickness": 8}})");
    ParticleSystem particles;
    for (int tick = 0; tick < 3; ++tick) {
        world.get<Position>(find("t")).x += 20;
        particles.advance(world);
        advance_trails(world);
    }
    const Image image = seen();
    EXPECT_EQ(image.at(50, 20), red);
    EXPECT_NEAR(red_area(image), 64, 2);
    EXPECT_NEAR(static_cast<double>(count(image, green)), 320, 10);
}

TEST_F(Scenes, ALayerScrollsAtItsPaceRepeatsOrKeepsToTheScreen) {
    World& world =
        load(R"({"id": "far", "type": "layer", "props": {"repeat_y": 40}},
                           {"id": "hud", "type": "layer", "props": {"anchor": "bottom_right"}},)" +
             box(R"("id": "a", "parent": "far")") + box(R"("id": "b", "parent": "hud", "pos": [-5, -5])", "#00ff00"));
    world.get<Position>(find("camera")).x = 60;
    const Image image = seen();
    EXPECT_TRUE(image.at(20, 10) == red && image.at(20, 50) == red && image.at(20, 90) == red);
    EXPECT_EQ(count(image, red), 300);
    world.get<Pose>(find("camera")).rotation = 30;
    world.get<Camera>(find("camera")).zoom = 3;
    const Image turned = seen();
    EXPECT_TRUE(turned.at(91, 91) == green && turned.at(98, 98) == green && turned.at(88, 88) != green);
}

TEST_F(Scenes, ACameraThatTurnsSeesTheWorldTurnTheOtherWay) {
    load(box(R"("id": "a", "pos": [0, 30])")).get<Pose>(find("camera")).rotation = 90;
    EXPECT_EQ(seen().at(80, 50), red);
}

TEST_F(Scenes, WithAPixelPerfectCameraWhatItFollowsNeverJitters) {
    World& world = load(box(R"("id": "hero")") + box(R"("id": "tree", "pos": [20.3, 20.3])", "#00ff00"),
                        R"("pixel_perfect": true, "follow": "hero")");
    for (int tick = 0; tick < 12; ++tick) {
        world.get<Position>(find("hero")).x += 0.37;
        move_cameras(world);
        const Image image = seen(PixelSize{350, 320});
        ASSERT_EQ(count(image, red), 900);
        ASSERT_EQ(count(image, green), 900);
        ASSERT_TRUE(image.at(160, 145) == red && image.at(189, 174) == red);
    }
}

TEST_F(Scenes, APushedSceneLiesOnTopAndMayHideThoseBelow) {
    for (const bool draws_below : {true, false}) {
        World& world = load(box(R"("id": "a", "pos": [5, 0, 99])"), "",
                            {{"menu.scene.json", holding(box(R"("id": "b")", "#00ff00"))}});
        ASSERT_TRUE(request_scene_step(
            world, {SceneStep::Type::push, {world.symbols.intern("menu.scene.json"), {}, false, draws_below}}));
        take_scene_steps(world);
        const Image image = seen();
        EXPECT_EQ(count(image, green), 100);
        EXPECT_EQ(count(image, red), draws_below ? 50 : 0);
    }
}

TEST_F(Scenes, BitmapFontsAreDrawnFromTheirPictures) {
    Image page = Image::filled({8, 4}, red);
    for (int y = 0; y < 4; ++y) {
        std::fill_n(&page.at(4, y), 4, green);
    }
    const Files files = {{"a.gridfont.json",
                          R"({"props": {"texture": "a.png", "cell_width": 4, "cell_height": 4, "characters": "aé"}})"}};
    const Files media = {{"a.png", encode_png(page)},
                         {"a.fnt", "info size=4\ncommon lineHeight=4 base=4\npage id=0 file=\"a.png\"\n"
                                   "char id=97 x=0 y=0 width=4 height=4 xadvance=4\n"
                                   "char id=233 x=4 y=0 width=4 height=4 xadvance=4\n"}};
    for (const std::string font : {"a.gridfont.json", "a.fnt"}) {
        load(R"({"id": "t", "type": "text", "props": {"text": "éaa", "font_size": 4, "font": ")" + font + "\"}}", "",
             files, media);
        const Image image = seen();
        EXPECT_EQ(count(image, red), 32) << font;
        EXPECT_EQ(count(image, green), 16) << font;
        EXPECT_EQ(image.at(45, 50), green) << font;
    }
}

TEST_F(Scenes, AnOutlineLiesAroundTheLetters) {
    const std::string text =
        R"({"id": "t", "type": "text", "props": {"text": "H", "font_size": 60, "outline_color": "#0000ff")";
    const std::size_t plain = count(seen(text + "}}"), white);
    const Image outlined = seen(text + R"(, "outline": 3}})");
    EXPECT_EQ(count(outlined, white), plain);
    EXPECT_GT(count(outlined, blue), plain / 2);
}

} // namespace
} // namespace pinwheel
