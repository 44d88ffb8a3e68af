// Importing a file that has been imported before.
#include "base/files.h"
#include "importing.h"
#include "model/edit/asset_edits.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ImportingAgain : public Importing {
protected:
    static constexpr const char* coin = R"(<object id="1" name="Coin" gid="1" x="0" y="8"/>)";

    ImportingAgain() { import_level("1,1,0,0,0,0", coin); }

    std::string import_level(std::string_view cells, std::string_view objects, std::string_view tiles = "") {
        return import("level.tmx", map_with(layer_of(cells) + objects_of(objects), tiles));
    }

    static Address at(std::string id) { return {"level.scene.json", Section::objects, std::move(id)}; }

    void add_object(std::string_view text) {
        edit([&](Transaction& edits) { edits.insert("level.scene.json", Section::objects, *parse_json(text, "")); });
    }
};

TEST_F(ImportingAgain, AnUnchangedFileChangesNothing) {
    add_object(R"({"id": "hero", "type": "sprite"})");
    const std::uint64_t revision = project.revision;
    EXPECT_EQ(import_level("1,1,0,0,0,0", coin), "");
    EXPECT_EQ(project.revision, revision);
}

TEST_F(ImportingAgain, TheSourcesChangesAndTheUsersBothHold) {
    add_object(R"({"id": "hero", "type": "sprite"})");
    add_object(R"({"id": "box", "parent": "object1-tiled", "type": "collider"})");
    edit([&](Transaction& edits) {
        edits.set(at("object1-tiled"), {"props", "color"}, "#00ff00");
        edits.set(at("object1-tiled"), {"pos"}, Json::array({4, 4, 9}));
        edits.set(at("object1-tiled"), {"tags"}, Json::array({"shiny"}));
        edits.insert("level/ground.tileset.json", Section::tiles, *parse_json(R"({"id": "1", "one_way": true})", ""));
        paint_tiles(edits, *project.find("level/Floor.tilemap.json"), {{{0, 0}, Tile()}, {{0, 1}, Tile(3)}});
    });
    EXPECT_EQ(import_level("1,2,3,0,0,0", R"(<object id="1" name="Coin" type="gold" gid="2" x="8" y="8"/>
                           <object id="2" name="Exit" y="9"/>)",
                           R"(<tile id="1" type="ice"/>)"),
              "");
    EXPECT_THAT(object("Coin"), IsJson(R"({"id": "object1-tiled", "name": "Coin", "parent": "layer2-tiled",
        "type": "sprite", "pos": [12, 4, 9], "tags": ["shiny", "gold"],
        "props": {"width": 8, "height": 8, "color": "#00ff00", "texture": "level/tiles.png#8x8+8+0"}})"));
    EXPECT_FALSE(object("hero").is_null() || object("box").is_null() || object("Exit").is_null());
    EXPECT_THAT(record("level/ground.tileset.json", "tiles", "1"),
                IsJson(R"({"id": "1", "one_way": true, "tags": "ice"})"));
    EXPECT_EQ(rows(), "1,0: 1 2 / 0,1: 3");
}

TEST_F(ImportingAgain, WhereBothChangedOneThingTheUsersStaysWithAWarning) {
    edit([&](Transaction& edits) { edits.set(at("object1-tiled"), {"name"}, "Mine"); });
    EXPECT_THAT(import_level("1,1,0,0,0,0", R"(<object id="1" name="Theirs" gid="1" x="0" y="8"/>)"),
                HasSubstr("\"name\" of \"Mine\" was changed both here and in the imported file"));
    EXPECT_FALSE(object("Mine").is_null());
}

TEST_F(ImportingAgain, WhatTheSourceDropsGoesUnlessTheUserBuiltOnIt) {
    import("level.tmx", map_with(""));
    EXPECT_THAT(last->removed, ElementsAre("level/Floor.tilemap.json"));
    EXPECT_TRUE(object("Coin").is_null() && object("Floor").is_null());
    history.undo();

    add_object(R"({"id": "box", "parent": "object1-tiled", "type": "collider"})");
    EXPECT_THAT(import("level.tmx", map_with("")), HasSubstr("\"Coin\" is no longer in the imported file"));
    EXPECT_FALSE(object("Coin").is_null() || object("Things").is_null());
}

TEST_F(ImportingAgain, WhatTheUserDeletedStaysDeleted) {
    edit([&](Transaction& edits) {
        edits.remove(at("object1-tiled-shape"));
        edits.remove(at("object1-tiled"));
        edits.remove(at("layer2-tiled"));
    });
    import_level("1,1,0,0,0,0", coin + std::string(R"(<object id="2" name="Pit" width="4" height="4"/>)"));
    EXPECT_TRUE(object("Coin").is_null() && object("Pit").is_null() && object("Collider").is_null());
}

TEST_F(ImportingAgain, AssetsThatWereMovedAreUpdatedWhereTheyAre) {
    edit([&](Transaction& edits) {
        EXPECT_TRUE(move_assets(edits, {{"level/tiles.png", "art/a.png"},
                                        {"level/Floor.tilemap.json", "b.tilemap.json"},
                                        {"level/ground.tileset.json", "c.tileset.json"}}));
    });
    sources.write("tiles.png", png_of({32, 8}, {0, 0, 255}));
    EXPECT_EQ(import_level("2,0,0,0,0,0", R"(<object id="1" name="Coin" gid="3" x="0" y="8"/>)"), "");
    EXPECT_THAT(last->added, ElementsAre());
    EXPECT_EQ(*project.find("art/a.png")->media, sources.read("tiles.png"));
    EXPECT_EQ(rows("b.tilemap.json"), "0,0: 1");
    EXPECT_EQ(object("Coin")["props"]["texture"].text(), "art/a.png#8x8+16+0");
}

TEST_F(ImportingAgain, PaintedTilesKeepTheirTileSetWhenTheSourceAddsOneInFront) {
    edit([&](Transaction& edits) {
        paint_tiles(edits, *project.find("level/Floor.tilemap.json"), {{{2, 0}, Tile(3)}});
    });
    std::string map = map_with(layer_of("1,1,0,0,0,0"));
    map.insert(map.find("<tileset"), R"(<tileset firstgid="50" name="new" tilewidth="4" tileheight="4">
        <image source="tiles.png"/></tileset>)");
    import("level.tmx", map);
    EXPECT_EQ(rows(), "0,0: 1:0 1:0 1:3");
}

TEST_F(ImportingAgain, MapsShareAPictureAndEachKeepsItsFrames) {
    import("cave.tmx", map_with(objects_of(R"(<object id="1" gid="4"/>)")));
    import_level("1,1,0,0,0,0", coin);
    EXPECT_TRUE(last->changed_nothing());
    EXPECT_EQ(project.find("level/tiles.png")->records(Section::frames).size(), 2U);
    EXPECT_EQ(project.find("cave/tiles.png"), nullptr);
}

TEST_F(ImportingAgain, ANamesakeIsAnotherFileUnlessTheFirstHasGone) {
    import("one/hero.png", png_of({1, 1}));
    import("two/hero.png", png_of({2, 2}));
    EXPECT_THAT(last->added, ElementsAre("hero-2.png"));
    ASSERT_TRUE(remove_file(sources.path("one/hero.png")));
    import("three/hero.png", png_of({3, 3}));
    EXPECT_THAT(last->updated, ElementsAre("hero.png"));
}

TEST_F(ImportingAgain, ADamagedAssetIsNotWrittenOver) {
    read_document(project.put(make_asset("level.scene.json")), "{ <<<<<<<");
    EXPECT_THAT(import_level("1,0,0,0,0,0", coin), HasSubstr("mend this before importing over it"));
    EXPECT_EQ(rows(), "0,0: 0 0");
}

} // namespace
} // namespace pinwheel
