// 3D scenes, in real pixels.
#include "base/files.h"
#include "drawing.h"
#include "model/schema/skeleton_types.h"
#include "render/gl/api.h"
#include "render/scenery/scenery_list.h"
#include "render/world_painter.h"
#include "scenery/skeletons.h"
#include "sim/lifecycle.h"
#include "sim/motion.h"
#include "sim/particles/particles.h"
#include "support/gltf_of.h"
#include "support/project_of.h"
#include "support/source_dir.h"

namespace pinwheel {
namespace {

/// The view is 100 by 100 and a right angle wide, from 10 metres along z. So at the origin a metre is 5 pixels.
class Scenery : public Drawing {
protected:
    World& load(const std::string& objects, const std::string& weather = R"("sky": false, "lighting": false)",
                const std::string& camera = R"("pos": [0, 0, 10])", const Files& media = {}) {
        world_.reset();
        project_ =
            project_of({{"main.scene.json", fmt::format(R"({{"space": "3d", "background": "#00000000", "objects": [
            {{"id": "camera", "type": "camera", {}, "props": {{"width": 100, "height": 100, "fov": 90}}}},
            {{"id": "weather", "type": "environment", "props": {{{}}}}}, {}]}})",
                                                        camera, weather, objects)}},
                       media);
        load_scene(world_.emplace(project_), *project_.start_scene());
        return *world_;
    }
    Image seen(double blend = 1, PixelSize size = {100, 100}) {
        painter.paint_game(*world_, list, size, blend);
        return draw();
    }
    Image seen(const std::string& objects) {
        load(objects);
        return seen();
    }
    Entity find(std::string_view name) { return world_->names.find(*world_, world_->symbols.intern(name)); }

    static std::string mesh(const std::string& id, const std::string& pos, const std::string& props) {
        return fmt::format(R"({{"id": "{}", "type": "mesh", "pos": [{}], "props": {{{}}}}},)", id, pos, props);
    }
    static std::string wall(const std::string& id, const std::string& pos, const char* color) {
        return mesh(id, pos, fmt::format(R"("width": 4, "height": 4, "depth": 0, "color": "{}")", color));
    }
    /// In pixels, with edges counting by how far they are covered.
    static double covered(const Image& image) {
        double sum = 0;
        for (const Color pixel : image.pixels) {
            sum += pixel.a / 255.0;
        }
        return sum;
    }

    static constexpr const char* from_above = R"("pos": [0, 10, 0], "rot": [-90, 0, 0])";
    WorldPainter painter{textures};

private:
    Project project_;
    std::optional<World> world_;
};

TEST_F(Scenery, AMeshIsWhereTheFieldOfViewPutsItAlsoBetweenBars) {
    const Image image = seen(wall("a", "4, 6, 0", "#ff0000"));
    EXPECT_EQ(count(image, red), 400U);
    EXPECT_EQ(count(image, transparent), 9600U);
    EXPECT_EQ(image.at(60, 10), red);
    EXPECT_EQ(image.at(79, 29), red);

    const Image wide = seen(1, {200, 100});
    EXPECT_EQ(wide.at(110, 10), red);
    EXPECT_EQ(wide.at(49, 10), black);
}

TEST_F(Scenery, APanelAndAWindowShowItTheRightWayUp) {
    load(wall("a", "4, 6, 0", "#ff0000"));
    seen(1, {100, 160});
    RenderTarget target;
    ASSERT_TRUE(renderer.draw_to_target(list, target));
    // A target stays on the GPU, and is read here as a window would be.
    GLuint framebuffer = 0;
    const GlApi gl = *load_gl_api(load_gl_function);
    gl.GenFramebuffers(1, &framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.gl_texture(), 0);
    const Image upside_down = renderer.read_window({100, 160});
    ASSERT_TRUE(renderer.draw_to_window(list));
    const Image window = renderer.read_window({100, 160});
    gl.DeleteFramebuffers(1, &framebuffer);

    EXPECT_EQ(upside_down.at(70, 159 - 50), red);
    EXPECT_EQ(window.at(70, 50), red);
    EXPECT_EQ(window.at(70, 110), transparent);
    EXPECT_NEAR(covered(window), 400 + 100 * 60, 10);
}

TEST_F(Scenery, EachShapeHasItsOutline) {
    // So flat that perspective adds nothing, or turned so that it is.
    const auto area = [&](const char* shape, const char* more = "") {
        return covered(seen(fmt::format(
                   R"({{"id": "a", "type": "mesh", {} "props": {{"shape": "{}", "width": 8, "height": 16, "depth": 8}}}})",
                   *more != 0 ? more : R"("scale": [1, 1, 0.001],)", shape))) /
               25;
    };
    EXPECT_NEAR(area("cylinder"), 8 * 16, 1);
    EXPECT_NEAR(area("sphere"), std::numbers::pi * 4 * 8, 1);
    EXPECT_NEAR(area("capsule"), std::numbers::pi * 4 * 4 + 8 * 8, 1);
    EXPECT_NEAR(area("ramp", R"("rot": [0, 90, 0], "scale": [0.001, 1, 1],)"), 8 * 16 / 2.0, 1);
    // Its -z is now to the left.
    EXPECT_EQ(seen().at(33, 25).a, 255);
    EXPECT_EQ(seen().at(66, 25).a, 0);
}

TEST_F(Scenery, TheNearerHidesTheFartherAndTranslucentMeshesAreSorted) {
    EXPECT_EQ(
        seen(wall("a", "0, 0, 1", "#ff0000") + wall("b", "0, 0, 0", "#00ff00") + wall("c", "0, 0, 2", "#0000ff00"))
            .at(50, 50),
        red);
    const Color mixed = seen(wall("a", "0, 0, 1", "#ff000080") + wall("b", "0, 0, 0", "#00ff0080")).at(50, 50);
    EXPECT_NEAR(mixed.a, 255 * 0.75, 2);
    EXPECT_NEAR(mixed.r, 255 * 2 / 3.0, 2);
    EXPECT_NEAR(mixed.g, 255 / 3.0, 2);
}

TEST_F(Scenery, TenThousandCubesTakeAHandfulOfCallsAndThoseBehindTheEyeAreLeftOut) {
    std::string cubes;
    for (int index = 0; index < 10'000; ++index) {
        cubes += mesh(std::to_string(index), fmt::format("{}, {}, -100", index % 100 - 50, index / 100 - 50),
                      fmt::format(R"("color": "#{:06x}")", index * 1000));
    }
    load(cubes + mesh("behind", "0, 0, 20", ""), "");
    seen();
    ASSERT_EQ(list.scenery()->solids.size(), 1U);
    EXPECT_EQ(list.scenery()->solids[0].count, 10'000U);
    EXPECT_LE(renderer.draw_calls(), 4);
}

TEST_F(Scenery, WhatFacesUpHasItsOwnColourByDayAndShadowsAndLampsChangeThat) {
    const std::string floor = mesh("floor", "0, -0.5, 0", R"("width": 30, "depth": 30, "color": "#c06030")");
    const auto middle = [&](const std::string& objects, const std::string& weather) {
        load(floor + objects, weather, from_above);
        return seen().at(50, 50);
    };
    const Color lit = middle("", "");
    EXPECT_NEAR(lit.r, 0xc0, 8);
    EXPECT_NEAR(lit.g, 0x60, 8);
    EXPECT_NEAR(lit.b, 0x30, 12);

    // Above the eye, so that only its shadow is seen.
    const auto roof = [](const char* more) {
        return mesh("roof", "0, 12, 0", fmt::format(R"("width": 40, "depth": 40, {})", more));
    };
    EXPECT_LT(middle(roof(""), "").r, lit.r * 0.7);
    EXPECT_EQ(middle(roof(R"("casts_shadow": false)"), ""), lit);
    EXPECT_EQ(middle(roof(""), R"("shadows": false)"), lit);

    const Color night = middle("", R"("time_of_day": 0)");
    EXPECT_LT(night.r, lit.r / 2);
    const auto lamp = [](int range) {
        return fmt::format(R"({{"id": "l", "type": "light", "pos": [0, 3, 0], "props": {{"range": {}}}}})", range);
    };
    EXPECT_GT(middle(lamp(10), R"("time_of_day": 0)").r, night.r * 2);
    EXPECT_EQ(middle(lamp(3), R"("time_of_day": 0)"), night);
}

TEST_F(Scenery, FogHidesByTheExponentOfTheDistance) {
    load(wall("a", "0, 0, 0", "#000000"), R"("sky": false, "lighting": false, "fog": 0.1, "sky_bottom": "#ffffff")");
    EXPECT_NEAR(seen().at(50, 50).r, 255 * (1 - 1 / std::numbers::e), 2);
}

TEST_F(Scenery, SpritesStandInTheWorldAndAnchoredTextLiesOverIt) {
    const std::string sprite =
        R"({"id": "s", "type": "sprite", "rot": [0, 90, 0], "props": {"width": 128, "height": 64, "color": "#00ff00")";
    EXPECT_EQ(count(seen(sprite + "}}"), green), 20U * 10);
    EXPECT_EQ(count(seen(sprite + R"(, "billboard": false}})"), green), 0U);
    EXPECT_EQ(count(seen(wall("a", "0, 0, 1", "#ff0000") + sprite + "}}"), green), 0U);
    const std::string text =
        R"({"id": "t", "type": "text", "props": {"text": "H", "font_size": 40, "color": "#0000ff")";
    EXPECT_EQ(seen(wall("a", "0, 0, 9", "#ff0000") + text + "}}"), Image::filled({100, 100}, red));
    EXPECT_GT(count(seen(wall("a", "0, 0, 9", "#ff0000") + text + R"(, "anchor": "center"}})"), blue), 50U);
}

TEST_F(Scenery, ParticlesAreHiddenByWhatIsBeforeThem) {
    const auto green_with = [&](const char* wall_at) {
        World& world =
            load(wall("a", wall_at, "#ff0000") + R"({"id": "p", "type": "particles", "props": {"rate": 0, "burst": 1,
            "speed": 0, "size": 64, "size_spread": 0, "look": "square", "color": "#00ff00"}})");
        ParticleSystem().advance(world);
        return count(seen(), green);
    };
    EXPECT_EQ(green_with("0, 0, -1"), 10U * 10);
    EXPECT_EQ(green_with("0, 0, 1"), 0U);
}

TEST_F(Scenery, BetweenTicksAThingIsOnItsWayAndTurnsTheShortWay) {
    World& world = load(wall("a", "0, 0, -5", "#ff0000"));
    world.get<Tilt>(find("a")).rotation_y = 350;
    remember_places(world);
    world.get<Tilt>(find("a")).rotation_y = 30;
    world.get<Position>(find("a")).z = 15;
    EXPECT_EQ(count(seen(0.25), red), 400U);
}

TEST_F(Scenery, AFirstPersonCameraSeesOnlyTheShadowOfWhatItFollows) {
    World& world = load(mesh("hero", "0, 0, 0", ""), R"("sky": false)");
    auto& camera = world.get<Camera>(find("camera"));
    camera.view = CameraView::first_person;
    camera.followed = to_slot(find("hero"));
    EXPECT_EQ(covered(seen()), 0);
    EXPECT_EQ(list.scenery()->casters[0].size(), 1U);
}

TEST_F(Scenery, AnEditorsEyeSeesLinesThatSolidsHide) {
    Eye eye = Eye::looking({0, 0, 10}, {});
    eye.fov = 90;
    eye.size = {60, 40};
    painter.paint_through(load(wall("a", "0, 0, 0", "#ff0000")), list, eye);
    list.add_line({-50, 0.275, -1}, {50, 0.275, -1}, green);
    const Image image = draw();
    ASSERT_EQ(image.size(), (PixelSize{60, 40}));
    EXPECT_EQ(image.at(10, 19), green);
    EXPECT_EQ(image.at(30, 19), red);
}

TEST_F(Scenery, AModelIsDrawnInItsPose) {
    load(mesh("a", "0, 0, 0", R"("shape": "model", "model": "a.gltf", "width": 4, "height": 4)") +
             R"({"id": "b", "parent": "a", "type": "skeleton", "props": {"pose": ["Slide", 2.5, 1]}})",
         R"("sky": false, "lighting": false)", R"("pos": [0, 0, 10])", {{"a.gltf", moving_square()}});
    const Image image = seen();
    EXPECT_EQ(count(image, white), 400U);
    EXPECT_EQ(image.at(50, 40), white);
    EXPECT_EQ(image.at(69, 59), white);
}

TEST_F(Scenery, TheFoxBlendsFromWalkToRunAndOnlyThenSamplesTwoClips) {
    const Result<std::string> fox = read_file(samples_dir() / "gltf/Fox/glTF-Binary/Fox.glb");
    if (!fox) {
        GTEST_SKIP() << "the samples are not here";
    }
    World& world =
        load(mesh("a", "0, 0, 0", R"("shape": "model", "model": "fox.glb", "width": 9, "height": 9, "depth": 18)") +
                 R"({"id": "b", "parent": "a", "type": "skeleton", "props": {"clip": "Walk"}})",
             R"("sky": false)", R"("pos": [12, 0, 0], "rot": [0, 90, 0])", {{"fox.glb", *fox}});
    const auto skeletons = make_skeleton_system();
    const auto after = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            skeletons->advance(world);
        }
        return seen();
    };
    const auto difference = [](const Image& a, const Image& b) {
        int sum = 0;
        for (std::size_t index = 0; index < a.pixels.size(); ++index) {
            sum += std::abs(a.pixels[index].a - b.pixels[index].a);
        }
        return sum / 255;
    };
    const Image walking = after(10);
    EXPECT_GT(covered(walking), 500);
    EXPECT_EQ(list.scenery()->clips_sampled, 1U);

    const WorldState before = world.checkpoint();
    const auto run = [&](double fade_time) {
        world.restore(before);
        world.get<Skeleton>(find("b")).clip = world.symbols.intern("Run");
        world.get<Skeleton>(find("b")).fade_time = fade_time;
        return after(1);
    };
    const int jump = difference(walking, run(0));
    EXPECT_LT(difference(walking, run(0.2)), jump / 2);
    EXPECT_EQ(list.scenery()->clips_sampled, 2U);
    after(11);
    EXPECT_EQ(list.scenery()->clips_sampled, 1U);
}

} // namespace
} // namespace pinwheel
