#include "editor/editor_rig.h"
#include "model/tiles/tile_grid.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

/// The map is selected, and its sheet has 4 by 4 tiles.
class Tiles : public testing::Test, public EditorRig {
protected:
    Tiles()
        : EditorRig({{"main.scene.json", scene_with(R"({"id": "map", "asset": "a.tilemap.json"})")},
                     {"a.tilemap.json", R"({"tilesets": ["a.tileset.json"], "rows": [{"id": "5", "cells": "7 8"}]})"},
                     {"a.tileset.json", R"({"props": {"texture": "a.png"}})"},
                     {"a.png", png_of({64, 64})},
                     {"b.png", png_of({32, 16})}}) {
        click(cell(0, 5));
    }

    Vec2 cell(int column, int row) { return at(column * 16 + 8, row * 16 + 8); }

    /// Each row as `ROW@COLUMN: CELLS`.
    std::string rows(std::string_view path = "a.tilemap.json") {
        std::string text;
        for (const Json& row : session().project().find(path)->records(Section::rows)) {
            text += fmt::format("{}{}@{}: {}", text.empty() ? "" : ", ", id_of(row), row["x"].number(),
                                row["cells"].text());
        }
        return text;
    }
};

TEST_F(Tiles, AStrokeLeavesNoGapsAndIsOneStep) {
    EXPECT_EQ(selected(), "map");
    click("Tile 2");
    drag(cell(-4, 0), cell(5, 0));
    EXPECT_EQ(rows(), "0@-4: 10*2, 5@0: 7 8");
    EXPECT_EQ(value("map", "pos"), "[0, 0]");
    expect_steps(1);
}

TEST_F(Tiles, EscapeTakesAStrokeBack) {
    click("Brush");
    move_to(cell(0, 0));
    set_button(true);
    move_to(cell(3, 0));
    press("Escape");
    move_to(cell(5, 0));
    set_button(false);
    expect_steps(0);
}

TEST_F(Tiles, RectangleEraserAndFill) {
    click("Tile 1");
    press("KeyR");
    drag(cell(0, 0), cell(4, 1));
    press("KeyE");
    drag(cell(2, 0), cell(2, 1));
    click("Fill");
    click("Tile 3");
    click(cell(4, 0));
    EXPECT_EQ(rows(), "0@0: 1 1 . 3 3, 1@0: 1 1 . 3 3, 5@0: 7 8");
    click(cell(2, 3));
    EXPECT_EQ(rows(), "0@0: 1 1 3 3 3, 1@0: 1 1 3 3 3, 2@0: 3 3 3 3 3, 3@0: 3 3 3 3 3, 4@0: 3 3 3 3 3, 5@0: 7 8 3 3 3");
    expect_steps(4);
}

TEST_F(Tiles, WhatIsPickedCanBeMirroredAndTurned) {
    click("Pick tiles");
    drag(cell(0, 5), cell(1, 5));
    press("KeyX");
    click(cell(0, 0));
    press("KeyX");
    press("KeyZ");
    click(cell(0, 2));
    EXPECT_EQ(rows(), "0@0: 8h 7h, 2@0: 7hd, 3@0: 8hd, 5@0: 7 8");
    expect_steps(2);
}

TEST_F(Tiles, ATerrainFitsItsNeighboursAsItIsPaintedAndErased) {
    drag("Tile 0", "Tile 10");
    click(scrolled_to("Make terrain"));
    send(WheelEvent{center("Make terrain"), {0, 100}});
    click("Tile 5");
    press("KeyR");
    drag(cell(0, 0), cell(3, 2));
    EXPECT_EQ(rows(), "0@0: 0 1 1 2, 1@0: 4 5 5 6, 2@0: 8 9 9 10, 5@0: 7 8");
    press("KeyE");
    drag(cell(3, 0), cell(3, 2));
    EXPECT_EQ(rows(), "0@0: 0 1 2, 1@0: 4 5 6, 2@0: 8 9 10, 5@0: 7 8");
    expect_steps(3);
}

TEST_F(Tiles, ATilesValuesAreKeptInItsSetOnlyWhileTheyDiffer) {
    click("Tile 6");
    click(scrolled_to("Tile/One way"));
    EXPECT_THAT(document("a.tileset.json"), HasSubstr(R"({"id": "6", "one_way": true})"));
    click("Tile/One way");
    EXPECT_THAT(document("a.tileset.json"), testing::Not(HasSubstr("tiles\"")));
}

TEST_F(Tiles, ASecondPictureJoinsTheMapWhenItIsFirstPaintedWith) {
    click("Tile set");
    click("b.png");
    click("Tile 1");
    click(cell(0, 0));
    EXPECT_EQ(rows(), "0@0: 1:1, 5@0: 7 8");
    EXPECT_THAT(document("a.tilemap.json"), HasSubstr(R"(["a.tileset.json", "b.tileset.json"])"));
    expect_steps(2);
}

TEST_F(Tiles, ANewLayerIsPaintedOnAndLeavesTheFirstAlone) {
    click("Add tile map");
    click(cell(0, 5));
    EXPECT_EQ(rows("tiles.tilemap.json"), "5@0: 0");
    EXPECT_EQ(rows(), "5@0: 7 8");
    click("Inspector/Layer");
    click("Inspector/map");
    EXPECT_EQ(selected(), "map");
    expect_steps(2);
}

TEST(TileMapsFromNothing, CanBePaintedWithPlainBlocksAtOnce) {
    EditorRig rig{Files()};
    rig.choose("Add object", "Tile map");
    rig.click(rig.at(8, 8));
    EXPECT_THAT(rig.document("tiles.tilemap.json"), HasSubstr(R"("cells": "0")"));
    EXPECT_THAT(rig.session().problems(), testing::IsEmpty());
    rig.expect_steps(2);
}

} // namespace
} // namespace pinwheel
