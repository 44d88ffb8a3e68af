#include "base/base64.h"
#include "importer/compression.h"
#include "importing.h"

namespace pinwheel {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Tiled : public Importing {
protected:
    /// The tiles 1 2 0 / 0 4 3, the last mirrored.
    static std::string cell_bytes() { return {"\1\0\0\0\2\0\0\0\0\0\0\0\0\0\0\0\4\0\0\0\3\0\0\x80", 24}; }

    static std::string packed_layer(std::string_view compression, std::string_view bytes) {
        return fmt::format(R"(<layer id="1" name="Floor" width="3" height="2">
<data encoding="base64" compression="{}"> {} </data></layer>)",
                           compression, to_base64(bytes));
    }
};

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    // One frame of one raw block.
    const std::string zstd = std::string("\x28\xb5\x2f\xfd\x20\x18\xc1\0\0", 9) + cell_bytes();
    for (const std::string& layer :
         {layer_of("1,2,0,\r\n0,4,2147483651"), packed_layer("", cell_bytes()),
          packed_layer("zlib", to_zlib(cell_bytes())), packed_layer("zstd", zstd),
          std::string(R"(<layer id="1" name="Floor" width="3" height="2"><data><tile gid="1"/><tile gid="2"/><tile/>
              <tile/><tile gid="4"/><tile gid="2147483651"/></data></layer>)")}) {
        EXPECT_EQ(import("level.tmx", map_with(layer)), "") << layer;
        EXPECT_EQ(rows(), "0,0: 0 1 / 1,1: 3 2h") << layer;
        history.undo();
    }
}

TEST_F(Tiled, JsonIsKnownByItsContentAndMayBeInfinite) {
    sources.write("set.json", R"({"name": "ground", "tilewidth": 8, "tileheight": 8, "image": "tiles.png"})");
    EXPECT_EQ(import("level.json", R"({"type": "map", "infinite": true, "width": 3, "height": 2, "tilewidth": 8,
        "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "set.json"}, {"firstgid": 11, "source": "set.json"}],
        "layers": [{"type": "tilelayer", "name": "Floor", "chunks": [
            {"x": -2, "y": -1, "width": 2, "height": 1, "data": [1610612737, 12]}]}]})"),
              "");
    EXPECT_EQ(rows(), "-2,-1: 0vd 1:1");
}

TEST_F(Tiled, DamageIsALocatedErrorAndChangesNothing) {
    const std::string good = map_with(layer_of("1,2,0,0,4,3"));
    const auto with = [&](std::string_view from, std::string_view to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    sources.write("torn.png", png_of({32, 8}).substr(0, 50));
    sources.write("empty.png", "");
    std::string nested = map_with("");
    for (int depth = 0; depth < 100; ++depth) {
        nested.insert(nested.find("</map>") - 8 * depth, "<group></group>");
    }
    for (const auto& [content, expected] : std::vector<std::pair<std::string, std::string>>{
             {good.substr(0, good.size() - 20), "level.tmx:3: the XML is damaged"},
             {"", "level.tmx:1: the XML is damaged"},
             {with("tiles.png", "art/gone.png"), "level.tmx:2: the picture \"gone.png\" is missing"},
             {"<<<<<<< ours\n" + good + "\n=======\n>>>>>>> theirs\n", "level.tmx:1: the XML is damaged"},
             {with("<layer", "<<<<<<< ours\n<layer"), "level.tmx:3: the XML is damaged"},
             {with("tiles.png", "Tiles.PNG"),
              R"(level.tmx:2: there is no picture "Tiles.PNG"; the file is called "tiles.png")"},
             {with("tiles.png", "empty.png"), "level.tmx:2: empty.png: "},
             {with("tiles.png", "/dev/null"), "level.tmx:2: the picture \"null\" is missing"},
             {with("tiles.png", "torn.png"), "level.tmx:2: torn.png: this PNG picture is damaged"},
             {with("firstgid=\"1\"", R"(firstgid="1" source="gone.tsx")"), "level.tmx:2: the tile set \"gone.tsx\""},
             {with("tilewidth=\"8\"", "tilewidth=\"0\""), "level.tmx:1: \"tilewidth\" is the text \"0\"; expected"},
             {with("orthogonal", "round"), "expected orthogonal, isometric, staggered or hexagonal"},
             {with("4,3", "4"), "level.tmx:3: the layer's data holds 5 cells; expected 3 × 2"},
             {with("4,3", "4,x"), "level.tmx:3: the layer's data holds \"x\""},
             {with(R"(Floor" width="3" height="2")", R"(Floor" width="999999" height="999999")"), "more cells than"},
             {map_with(packed_layer("zlib", to_zlib(std::string(1'000'000, 0)))), "holds more than its 6 cells"},
             {map_with(packed_layer("lzma", cell_bytes())), "expected zstd, zlib or gzip"},
             {map_with(objects_of(R"(<object template="gone.tx"/>)")), "level.tmx:3: the template \"gone.tx\""},
             {map_with(objects_of(R"(<object width="1e14"/>)")), "level.tmx:3: \"width\" is"},
             {map_with("", R"(<tileoffset x="9999"/>)"), "level.tmx:2: \"x\" is"},
             {nested, "nested 64 deep at most"}}) {
        EXPECT_THAT(import("level.tmx", content), HasSubstr(expected));
        EXPECT_FALSE(last.has_value()) << expected;
        EXPECT_EQ(project.assets.size(), 1U) << expected;
    }
}

TEST_F(Tiled, AByteOrderMarkAndCarriageReturnsChangeNoByteAndNoLine) {
    const std::string xml = map_with(layer_of("1,2,0,\n0,4,3") + objects_of(R"(
        <object id="1" x="0.5" odd="1"><properties><property name="say">two
lines</property></properties></object>)"));
    const std::string json = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "objectgroup",
                    "odd": 1, "objects": [{"x": 0.5}]}]})";
    for (const auto& [name, text] : {std::pair("level.tmx", xml), std::pair("cave.tmj", json)}) {
        const std::string warning = import(name, text);
        EXPECT_THAT(warning, HasSubstr(text == xml ? ":5: warning" : ":3: warning"));
        std::string from_windows = "\xef\xbb\xbf";
        for (const char byte : text) {
            from_windows.append(byte == '\n' ? "\r" : "").push_back(byte);
        }
        EXPECT_EQ(import(name, from_windows), warning);
        EXPECT_TRUE(last->changed_nothing());
    }
}

TEST_F(Tiled, WhatIsNotSupportedIsNamed) {
    EXPECT_THAT(import("level.tmx", map_with(layer_of("1,2,0,0,4,99", R"(name="Floor" mode="overlay")") +
                                                 objects_of(R"(<object id="1"><text italic="1">a</text></object>)"),
                                             R"(<terraintypes><terrain name="a"/></terraintypes>)")),
                AllOf(HasSubstr("level.tmx:3: warning: \"mode\" of a layer"), HasSubstr("\"italic\" of a text"),
                      HasSubstr("level.tmx:2: warning: \"terraintypes\""), HasSubstr("no tile set has the tile 99")));
    EXPECT_EQ(rows(), "0,0: 0 1 / 1,1: 3");
}

TEST_F(Tiled, ALayerCollidesIfItsTilesHaveShapes) {
    import("level.tmx", map_with(layer_of("1,2,0,0,0,0") + layer_of("3,4,0,0,0,0", R"(id="3" name="Plants")"), R"(
        <tile id="0" type="hard rock"><objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile>
        <tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
        <tile id="2"><properties><property name="heat" type="int" value="3"/></properties>
          <animation><frame tileid="2" duration="250"/><frame tileid="3" duration="100"/></animation></tile>)"));
    EXPECT_THAT(document("level/ground.tileset.json")["tiles"],
                IsJson(R"([{"id": "0", "collision": "box", "tags": "hard_rock"},
                    {"id": "1", "collision": "polygon", "points": "0,8 8,0 8,8"},
                    {"id": "2", "animation": "2:0.25 3:0.1", "props": {"heat": 3}}])"));
    EXPECT_EQ(project.find("level/ground.tileset.json")->value("collision").text(), "none");
    EXPECT_TRUE(project.find("level/Floor.tilemap.json")->value("collides").boolean());
    EXPECT_FALSE(project.find("level/Plants.tilemap.json")->value("collides").boolean());
}

TEST_F(Tiled, ACornerSetBecomesATerrain) {
    EXPECT_THAT(import("level.tmx", map_with("", R"(<wangsets><wangset name="Land" type="corner">
        <wangcolor name="Grass"/><wangcolor name="Mud"/><wangcolor name="Deep water"/>
        <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,3,0,1,0,1"/>
        <wangtile tileid="2" wangid="0,1,0,3,0,3,0,1"/><wangtile tileid="3" wangid="0,1,0,2,0,3,0,1"/>
        </wangset></wangsets>)")),
                HasSubstr("leaves out 1 tile of the terrain set \"Land\""));
    EXPECT_THAT(document("level/ground.tileset.json")["tiles"],
                IsJson(R"([{"id": "0", "terrain": "Grass", "joins": "n ne e se s sw w nw"},
                    {"id": "1", "terrain": "Deep_water", "joins": "e se s"},
                    {"id": "2", "terrain": "Deep_water", "joins": "e se s sw w"}])"));
}

TEST_F(Tiled, ATileObjectIsASpriteWithItsTilesShapesAndClass) {
    import(
        "level.tmx",
        map_with(objects_of(R"(<object id="7" gid="2147483650" x="10" y="40" width="16" height="24" rotation="90"/>)"),
                 R"(<tile id="1" class="coin"><objectgroup><object x="0" y="4" width="2" height="4"/></objectgroup>
                       </tile>)"));
    EXPECT_THAT(object("coin 7"), IsJson(R"({"id": "object7-tiled", "name": "coin 7", "parent": "layer2-tiled",
        "type": "sprite", "pos": [22, 48], "rot": 90, "tags": ["coin"],
        "props": {"width": 16, "height": 24, "texture": "level/tiles.png#8x8+8+0", "flip_x": true}})"));
    EXPECT_THAT(object("Collider")["pos"], IsJson("[6, 6]"));
    EXPECT_THAT(object("Collider")["props"], IsJson(R"({"width": 4, "height": 12, "trigger": true})"));
}

TEST_F(Tiled, ShapesAreTriggersAndPointsAreGroups) {
    import("level.tmx", map_with(objects_of(R"(<object id="1" name="Pit" x="2" y="4" width="10" height="6"/>
        <object id="2" x="0" y="0" width="10" height="10"><ellipse/></object>
        <object id="3" x="5" y="5"><polygon points="0,0 4,0 0,2"/></object>
        <object id="4" name="Start" x="1" y="2"><point/></object>
        <object id="5" name="Way" x="1" y="2"><polyline points="0,0 9,1"/></object>)")));
    EXPECT_THAT(object("Pit")["pos"], IsJson("[7, 7]"));
    EXPECT_THAT(object("object1-tiled-shape")["props"], IsJson(R"({"width": 10, "height": 6, "trigger": true})"));
    EXPECT_THAT(object("object2-tiled-shape")["props"], IsJson(R"({"shape": "circle", "radius": 5, "trigger": true})"));
    EXPECT_EQ(object("object3-tiled-shape")["props"]["points"].text(), "-2,-1 2,-1 -2,1");
    EXPECT_EQ(object("Start")["type"].text(), "group");
    EXPECT_EQ(object("Way")["props"]["points"].text(), "0,0 9,1");
}

TEST_F(Tiled, AnObjectsOwnPropertiesGoBeforeItsTemplatesAndItsTiles) {
    sources.write("set.tsx", R"(<tileset name="props" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="3"><properties><property name="a" value="tile"/><property name="b" value="tile"/></properties></tile>
        </tileset>)");
    sources.write("door.tx", R"(<template><tileset firstgid="1" source="set.tsx"/><object name="Door" type="door"
        gid="4"><properties><property name="b" value="template"/><property name="c" value="template"/></properties>
        </object></template>)");
    EXPECT_THAT(import("level.tmx", map_with(objects_of(R"(<object id="1" template="door.tx"><properties>
        <property name="c">two
lines</property><property name="leads to" type="object" value="2"/><property name="glow" type="color" value="#80ff0000"/>
        <property name="lock" type="class"><properties><property name="on" type="bool" value="true"/></properties>
        </property></properties></object><object id="2" name="Hall" y="9"/>)"))),
                HasSubstr("\"leads to\" is called \"leads_to\""));
    EXPECT_EQ(object("Door")["props"]["texture"].text(), "level/tiles.png#8x8+24+0");
    EXPECT_EQ(object("Door properties")["asset"].text(), "level/door properties.behavior.json");
    EXPECT_THAT(object("Door properties")["props"], IsJson(R"({"a": "tile", "b": "template", "c": "two\nlines",
        "leads_to": "Hall", "glow": "#ff000080", "lock_on": true})"));

    import("door.tx", sources.read("door.tx"));
    EXPECT_EQ(record("door.container.json", "objects", "Door")["type"].text(), "sprite");
}

TEST_F(Tiled, GroupsMultiplyTintOpacityAndParallax) {
    import("level.tmx",
           map_with(R"(<group id="5" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" offsetx="3">)" +
                        layer_of("1,0,0,0,0,0", R"(id="1" name="Floor" opacity="0.8" parallaxx="0.5" offsety="2")") +
                        "</group>",
                    "", R"(parallaxoriginx="100")"));
    EXPECT_EQ(project.find("level/Floor.tilemap.json")->value("color").text(), "#ff800066");
    EXPECT_THAT(object("Floor scrolling")["props"], IsJson(R"({"parallax_x": 0.25, "parallax_y": 1})"));
    // With the camera at the parallax origin, the layer is where its offset says.
    EXPECT_THAT(object("Floor scrolling")["pos"], IsJson("[-75, 2]"));
}

TEST_F(Tiled, AColourKeyBecomesTransparent) {
    import("level.tmx", map_with(R"(<imagelayer name="Sky"><image source="tiles.png" trans="ff0000"/></imagelayer>)"));
    EXPECT_EQ(decode_image(*project.find(object("Sky")["props"]["texture"].text())->media)->at(0, 0).a, 0);
    EXPECT_EQ(decode_image(*project.find("level/tiles.png")->media)->at(0, 0).a, 255);
}

TEST_F(Tiled, FilesThatOnlyServeAMapComeWithIt) {
    std::string map = map_with("");
    map.replace(map.find("tiles.png"), 0, "..\\art\\");
    const auto read = read_parcels(std::vector{sources.path("tiles.png"), sources.write("level.tmx", map)});
    ASSERT_EQ(read.size(), 1U);
    EXPECT_THAT(read[0].second->warnings().at(0).message, HasSubstr("of that name beside this file is used"));
}

} // namespace
} // namespace pinwheel
