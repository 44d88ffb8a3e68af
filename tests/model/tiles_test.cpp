#include "base/hash.h"
#include "model/check.h"
#include "model/edit/history.h"
#include "model/tiles/tile_grid.h"
#include "model/tiles/tile_set.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(TileRows, AreReadAsTheyAreWritten) {
    const Result<std::vector<TileRun>> runs = read_tile_row("12 . 12h 1:3vd 40*7", -2);
    ASSERT_TRUE(runs);
    ASSERT_EQ(runs->size(), 4U);
    EXPECT_EQ((*runs)[1].column, 0);
    EXPECT_EQ((*runs)[2].tile, Tile(3, 1, Tile::flip_y | Tile::swap));
    EXPECT_EQ((*runs)[3].count, 40);
    EXPECT_EQ(tile_row_text(*runs), "12 . 12h 1:3vd 40*7");
    for (const char* wrong : {"x", "1*", "99999999*1", "-1", "1:", "999:1", "1.5", "99999999999"}) {
        EXPECT_FALSE(read_tile_row(wrong, 0)) << wrong;
    }
}

TEST(TileMaps, RandomStrokesEqualAPlainTableAndUndoToTheSameBytes) {
    Project project = project_of({{"a.tilemap.json", R"({"rows": [{"id": "2", "x": -3, "cells": "40*1"}]})"}});
    const Asset& map = *project.find("a.tilemap.json");
    const std::string first = write_document(map);
    std::map<GridCell, Tile> plain;
    for (int column = -3; column < 37; ++column) {
        plain[{column, 2}] = Tile(1);
    }
    History history(project);
    TileGrid grid;
    Random random{3};
    const auto below = [&](int count) { return static_cast<int>(random.fraction() * count); };
    for (int stroke = 0; stroke < 60; ++stroke) {
        std::vector<PlacedTile> tiles;
        for (int count = below(60); count > 0; --count) {
            tiles.push_back({{below(40) - 20, below(6) - 3}, below(2) == 0 ? Tile() : Tile(below(2), 0, below(2))});
            plain[tiles.back().cell] = tiles.back().tile;
        }
        Transaction transaction(history, "Paint");
        paint_tiles(transaction, map, tiles);
        transaction.commit();
        grid.follow(map);
        for (const auto& [cell, tile] : plain) {
            ASSERT_EQ(grid.at(cell), tile);
        }
    }
    while (history.can_undo()) {
        history.undo();
    }
    EXPECT_EQ(write_document(map), first);
}

TEST(TileMaps, EachGridFindsTheCellThatAPointLiesIn) {
    for (const char* settings : {R"("grid": "square")", R"("grid": "isometric")", R"("grid": "staggered")",
                                 R"("grid": "hexagonal", "hex_side": 8, "stagger": "even_columns")"}) {
        const Project project =
            project_of({{"a.tilemap.json", std::string(R"({"cell_width": 32, )") + settings + "}"}});
        const GridShape shape(*project.find("a.tilemap.json"));
        for (int index = 0; index < 49; ++index) {
            const GridCell cell{index % 7 - 3, index / 7 - 3};
            const Vec2 middle = shape.box_of(cell).center();
            for (const Vec2 corner : shape.outline_of(cell)) {
                EXPECT_EQ(shape.cell_at(middle + (corner - middle) * 0.9), cell) << settings;
            }
            for (const GridCell beside : shape.neighbours_of(cell, false)) {
                EXPECT_THAT(shape.neighbours_of(beside, false), Contains(cell)) << settings;
            }
        }
    }
}

TEST(TileMaps, FaultsAreToldWithTheirLines) {
    const std::vector<std::string> problems = described(check_project(project_of(
        {{"a.tilemap.json", "{\"tilesets\": [\"b.tileset.json\"], \"rows\": [\n{\"id\": \"0\", \"cells\": \"1 x\"},\n"
                            R"({"id": "1", "cells": "2:1"}]})"},
         {"b.tileset.json", "{\"tiles\": [\n{\"id\": \"3\", \"joins\": \"up\"}]}"}})));
    EXPECT_THAT(problems, Contains(HasSubstr("a.tilemap.json:2: ")));
    EXPECT_THAT(problems, Contains(HasSubstr("a.tilemap.json:3: this row uses the tile set 2")));
    EXPECT_THAT(problems, Contains(HasSubstr("b.tileset.json:2: ")));
}

TEST(TileSets, AnAnimatedTileShowsEachFrameForItsTime) {
    const Project project = project_of({{"a.tileset.json", R"({"tiles": [{"id": "1", "animation": "4:0.1 5:0.2"}]})"}});
    const TileSet set(*project.find("a.tileset.json"));
    EXPECT_EQ(set.shown_at(1, 5.0 / 60), 4);
    EXPECT_EQ(set.shown_at(1, 6.0 / 60), 5);
    EXPECT_EQ(set.shown_at(1, 18.0 / 60), 4);
    EXPECT_EQ(set.shown_at(2, 1), 2);
}

} // namespace
} // namespace pinwheel
