#include "media/image_file.h"
#include "render/world_painter.h"
#include "sim/lifecycle.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;

struct Painted {
    DrawList list;

    explicit Painted(const std::string& objects) {
        Project project = project_of({{"main.scene.json", holding(objects)},
                                      {"a.png", R"({"frames": [{"id": "right", "rect": [4, 0, 4, 2]}]})"}});
        project.assets.at("a.png").media = std::make_shared<const std::string>(encode_png(Image::filled({8, 2}, {})));
        World world(project);
        load_scene(world, *project.start_scene());
        TextureStore textures;
        WorldPainter(textures).paint_game(world, list, {640, 360});
    }

    std::vector<int> reds() const {
        std::vector<int> found;
        for (const Quad& quad : list.quads()) {
            found.push_back(quad.color.r);
        }
        return found;
    }
};

TEST(WorldPainter, DrawsByZAndThenInHierarchyOrder) {
    EXPECT_THAT(Painted(R"({"id": "d", "type": "sprite", "pos": [0, 0, 2], "props": {"color": "#040000"}},
                           {"id": "a", "parent": "d", "type": "sprite", "pos": [0, 0, -3], "props": {"color": "#010000"}},
                           {"id": "c", "type": "sprite", "props": {"color": "#030000"}},
                           {"id": "b", "parent": "d", "type": "sprite", "pos": [0, 0, -2], "props": {"color": "#020000"}})")
                    .reds(),
                ElementsAre(1, 2, 3, 4));
}

TEST(WorldPainter, DrawsOnlyTheTilesInView) {
    std::string rows;
    for (int row = -500; row < 500; ++row) {
        rows += R"({"id": ")" + std::to_string(row) + R"(", "x": -500, "cells": "1000*0"},)";
    }
    const Project project =
        project_of({{"main.scene.json", holding(R"({"id": "map", "asset": "a.tilemap.json"})")},
                    {"a.tileset.json", "{}"},
                    {"a.tilemap.json", R"({"tilesets": ["a.tileset.json"], "rows": [)" + rows + "]}"}});
    World world(project);
    load_scene(world, *project.start_scene());
    TextureStore textures;
    DrawList list;
    WorldPainter(textures).paint_game(world, list, {640, 360});
    EXPECT_GE(list.quads().size(), 40U * 24U);
    EXPECT_LE(list.quads().size(), 42U * 24U);
}

TEST(WorldPainter, LeavesOutWhatIsOffOrOutOfView) {
    EXPECT_THAT(
        Painted(
            R"({"id": "off", "type": "group", "props": {"enabled": false}}, {"id": "a", "parent": "off", "type": "sprite"},
                           {"id": "far", "type": "sprite", "pos": [337, 0]}, {"id": "shape", "type": "collider"},
                           {"id": "back", "parent": "far", "type": "sprite", "pos": [-2, 0], "props": {"color": "#010000"}})")
            .reds(),
        ElementsAre(1));
}

TEST(WorldPainter, TheCameraIsZoomedAndLetterboxed) {
    const Painted painted(
        R"({"id": "c", "type": "camera", "pos": [10, 0], "props": {"width": 100, "height": 100, "zoom": 2}})");
    EXPECT_EQ(painted.list.view().world, (Rect{{-15, -25}, {35, 25}}));
    EXPECT_EQ(painted.list.view().viewport, (PixelRect{140, 0, 360, 360}));
}

TEST(WorldPainter, ASpriteWearsAFrameAndFallsBackToPlainColour) {
    const Painted painted(R"({"id": "a", "type": "sprite", "props": {"texture": "a.png#right"}},
                             {"id": "b", "type": "sprite", "props": {"texture": "gone.png"}})");
    EXPECT_THAT(painted.list.quads()[0].source, ElementsAre(4, 0, 4, 2));
    EXPECT_EQ(painted.list.quads()[1].slot, 0);
    EXPECT_EQ(painted.list.batches().size(), 1);
}

} // namespace
} // namespace pinwheel
