// What stops a player in an imported map, and what a rule can call things.
#include "importing.h"

namespace pinwheel {
namespace {

class Collision : public Importing {
protected:
    /// The first tile has a shape.
    static constexpr const char* one_shape =
        R"(<tile id="0"><objectgroup><object width="8" height="4"/></objectgroup></tile>)";

    static std::string layer(std::string_view name, std::string_view cells, std::string_view more = "") {
        return layer_of(cells, fmt::format(R"(name="{}" {})", name, more));
    }

    /// `off`, or what it is and the shape of its tiles that have none.
    std::string collision_of(std::string_view name) const {
        const Asset& map = *project.find(fmt::format("level/{}.tilemap.json", name));
        const Json& own = map.value("collision");
        const Json& shape =
            own.text() == "tileset" ? project.find("level/ground.tileset.json")->value("collision") : own;
        return map.value("collides").boolean()
                   ? fmt::format("{} {}", map.value("trigger").boolean() ? "trigger" : "solid", shape.text())
                   : "off";
    }

    std::string collider_of(int id) const {
        const Json collider = object(fmt::format("object{}-tiled-shape", id));
        return collider.is_null() ? "none" : collider["props"]["trigger"].boolean() ? "trigger" : "solid";
    }
};

TEST_F(Collision, WithNothingSaidTheLargestLayerThatIsNoBackdropIsTheGround) {
    import("level.tmx", map_with(layer("A", "2,2,2,2,2,2") + layer("B", "0,0,0,2,2,2") + layer("C", "2,0,0,0,0,0") +
                                 layer("Far", "0,0,2,2,2,2", R"(parallaxx="0.5")")));
    EXPECT_EQ(collision_of("B"), "solid box");
    for (const char* name : {"A", "C", "Far"}) {
        EXPECT_EQ(collision_of(name), "off") << name;
    }
}

TEST_F(Collision, AmongTilesThatMostlyHaveShapesTheOthersAreScenery) {
    std::string map = map_with(layer("Terrain", "9,0,0,1,1,1"), one_shape);
    map.insert(
        map.find("<layer"),
        R"(<tileset firstgid="9" name="doors" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)");
    import("level.tmx", map);
    EXPECT_EQ(project.find("level/Terrain.tilemap.json")->value("collision").text(), "none");
    EXPECT_EQ(collision_of("Terrain"), "solid none");
}

TEST_F(Collision, AFewShapesAreSlopesAmongBoxesUnlessThereIsAFloor) {
    import("level.tmx", map_with(layer("A", "0,0,1,2,2,2"), one_shape));
    EXPECT_EQ(collision_of("A"), "solid box");
    import("level.tmx", map_with(layer("A", "0,0,1,2,2,2") + layer("B", "2,2,2,2,2,2"), one_shape));
    EXPECT_EQ(collision_of("A"), "solid none");
}

TEST_F(Collision, ALayersNameSaysWhatItIsAndAPropertyOverrulesThat) {
    const std::string said = R"(<layer name="Sky" width="3" height="2"><data encoding="csv">2,0,0,0,0,0</data>
        <properties><property name="solid" type="bool" value="true"/></properties></layer>)";
    import("level.tmx", map_with(layer("outerWalls", "2,2,2,2,2,2") + layer("Gold coins", "1,0,0,0,0,0") +
                                     layer("Background 2", "1,1,0,0,0,0") + layer("Wallow", "2,2,0,0,0,0") + said,
                                 one_shape));
    EXPECT_EQ(collision_of("outerWalls"), "solid box");
    EXPECT_EQ(collision_of("Gold coins"), "trigger box");
    EXPECT_EQ(collision_of("Background 2"), "off");
    EXPECT_EQ(collision_of("Wallow"), "off");
    EXPECT_EQ(collision_of("Sky"), "solid box");
}

TEST_F(Collision, AHiddenLayerOfWallsIsNotSeenAndStopsAPlayer) {
    import("level.tmx", map_with(layer("Collision", "2,0,0,0,0,0", R"(visible="0")") +
                                 layer("Draft", "2,2,0,0,0,0", R"(visible="0")")));
    EXPECT_EQ(collision_of("Collision"), "solid box");
    EXPECT_EQ(project.find("level/Collision.tilemap.json")->value("color").text(), "#ffffff00");
    EXPECT_TRUE(object("Collision")["props"]["enabled"].boolean(true));
    EXPECT_FALSE(object("Draft")["props"]["enabled"].boolean(true));
}

TEST_F(Collision, ATileMaySayThatItCollides) {
    import("level.tmx", map_with(layer("A", "1,2,2,2,2,2"), R"(<tile id="0"><properties>
        <property name="collides" type="bool" value="true"/></properties></tile>)"));
    EXPECT_EQ(collision_of("A"), "solid none");
    EXPECT_EQ(record("level/ground.tileset.json", "tiles", "0")["collision"].text(), "box");
}

TEST_F(Collision, CornersThatNearlyLieOnATilesEdgeDoSo) {
    import("level.tmx", map_with("", R"(<tile id="0"><objectgroup><object x="0.25" y="7.75">
        <polygon points="0,0 8,-7.25 7.5,0.5 4,-1"/></object></objectgroup></tile>)"));
    EXPECT_EQ(record("level/ground.tileset.json", "tiles", "0")["points"].text(), "0,8 8,0 8,8 4.25,6.75");
}

TEST_F(Collision, ObjectsGetTheCollidersThatTheirNamesOrTheirLayersCallFor) {
    import("level.tmx",
           map_with(objects_of(R"(<object id="1" gid="2"/><object id="2" gid="2" name="Lever"/>
        <object id="3" gid="1"/><object id="4" gid="1" type="coin"/>
        <object id="5" gid="2"><properties><property name="bodyType" value="static"/></properties></object>)") +
                        R"(<objectgroup name="Platforms"><object id="6" width="9" height="2"/></objectgroup>
        <objectgroup name="Gems"><object id="7" gid="2"/></objectgroup>
        <objectgroup><object id="8" gid="2" type="hero"/><object id="9" gid="2" name="Hero start"/></objectgroup>)",
                    one_shape));
    std::string all;
    for (int id = 1; id <= 9; ++id) {
        all += collider_of(id) + ' ';
    }
    EXPECT_EQ(all, "none trigger solid trigger solid solid trigger solid trigger ");
    EXPECT_THAT(object("object7-tiled")["tags"], IsJson(R"(["gem"])"));
}

TEST_F(Collision, ATileThatHasItsOwnPictureIsKnownByThatName) {
    sources.write("art/coinGold.png", png_of({8, 8}));
    import(
        "items.tsx",
        R"(<tileset name="items" tilewidth="8" tileheight="8"><tile id="4"><image source="art/coinGold.png"/></tile></tileset>)");
    EXPECT_EQ(record("items/items.tileset.json", "tiles", "4")["tags"].text(), "coinGold");
}

} // namespace
} // namespace pinwheel
