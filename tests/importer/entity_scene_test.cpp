#include "importer/importing.h"
#include "model/outline.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;

class EntityScene : public Importing {
protected:
    std::string bring(const std::string& members) { return import("level.scene.json", "{" + members + "}"); }
    /// With the defaults filled in.
    Json value(std::string_view id, std::string_view property, std::string_view scene = "level.scene.json") const {
        const std::optional<Placed> placed =
            find_placed(project, *project.find(scene), id_of(record(scene, "objects", id)));
        return placed ? placed->value(property) : Json();
    }
    Json values(std::string_view id, std::initializer_list<std::string_view> properties) const {
        Json all = Json::array();
        for (const std::string_view property : properties) {
            all.push(value(id, property));
        }
        return all;
    }
};

TEST_F(EntityScene, WhatIsLeftOutHasItsDefault) {
    ASSERT_EQ(bring(R"("entities": [{"name": "a", "behaviors": [{"type": "move"}, {"type": "chase"}, {"type": "patrol"},
        {"type": "spin"}, {"type": "bob"}, {"type": "shoot"}]}], "rules": [{}])"),
              "");
    EXPECT_THAT(object("a"), IsJson(R"({"id": "a", "type": "mesh", "tags": ["prop"]})"));
    EXPECT_THAT(values("a", {"shape", "width", "height", "depth", "color"}), IsJson(R"(["cube", 1, 1, 1, "#ffffff"])"));
    EXPECT_THAT(values("move", {"speed", "jump_height", "gravity", "slide"}), IsJson("[8, 0, 26, 18]"));
    EXPECT_THAT(values("chase", {"target", "speed", "range"}), IsJson(R"(["player", 5, 0])"));
    EXPECT_THAT(values("patrol", {"points", "speed"}), IsJson(R"(["0,0 0,0", 4])"));
    EXPECT_EQ(value("spin", "speed"), 90);
    EXPECT_THAT(values("bob", {"height", "speed"}), IsJson("[0.3, 1]"));
    EXPECT_THAT(values("shoot", {"interval", "speed", "lifetime", "target", "range"}), IsJson(R"([1, 20, 2, "", 0])"));
    EXPECT_THAT(values("rule 1", {"when", "me", "other", "action", "amount"}),
                IsJson(R"(["hit", "player", "item", "collect", 0])"));
    EXPECT_THAT(values("Camera", {"width", "height", "view", "distance", "rise", "fov", "avoids", "lock_cursor"}),
                IsJson(R"([960, 560, "orbit", 12, 8, 45, true, false])"));
    EXPECT_THAT(values("Environment", {"ground", "fog", "lighting", "shadows", "stars", "day_length"}),
                IsJson("[false, 0, true, true, -1, 0]"));
    EXPECT_TRUE(object("Terrain").is_null() && object("Water").is_null() && object("health").is_null());
}

TEST_F(EntityScene, EveryFieldOfTheWorldArrives) {
    ASSERT_EQ(
        bring(
            R"("world": {"w": 800, "h": 600, "sky": {"top": [1, 2, 3], "bottom": [4, 5, 6]}, "fog": 0.02, "ground": -1,
        "gravity": 20, "lights": false, "shadows": false, "daynight": {"time": 7}, "stars": 0.5,
        "terrain": {"file": "tiles.png", "sx": 50, "sy": 6, "sz": 40}, "paint": {"rock": [9, 9, 9], "mid_y": 1, "high_y": 2, "slope": 30},
        "water": {"y": 2, "color": [0, 0, 255], "alpha": 128, "physics": false}, "slope": {"limit": 35, "slide": 4},
        "camera": {"mode": "fps", "target": "me", "eye": 0.7, "fov": 70, "collide": false, "lock": true}},
        "entities": [{"name": "me", "tag": "player", "shape": "cyl", "x": 1, "y": 2, "z": 3, "yaw": 30, "solid": false, "hp": 9,
        "color": [255, 0, 0, 128], "behaviors": [{"type": "move", "jump": 10}, {"type": "patrol", "x1": 5, "z2": 4}]}])"),
        "");
    EXPECT_THAT(values("Environment", {"sky_top", "sky_bottom", "fog", "ground", "ground_y", "lighting", "shadows",
                                       "day_length", "time_of_day", "stars"}),
                IsJson(R"(["#010203", "#040506", 0.02, true, -1, false, false, 120, 7, 0.5])"));
    EXPECT_THAT(values("Terrain", {"height_map", "width", "height", "depth", "rock_color", "mid_height", "high_height",
                                   "rock_slope"}),
                IsJson(R"(["tiles.png", 50, 6, 40, "#090909", 1, 2, 30])"));
    EXPECT_THAT(values("Water", {"pos", "color", "buoyant"}), IsJson(R"([[0, 2], "#0000ff80", false])"));
    EXPECT_THAT(values("Camera", {"width", "view", "follow", "eye_height", "fov", "avoids", "lock_cursor"}),
                IsJson(R"([800, "first_person", "me", 0.7, 70, false, true])"));
    EXPECT_THAT(values("me", {"shape", "pos", "rot_y", "collision", "color"}),
                IsJson(R"(["cylinder", [1, 2, 3], 30, "trigger", "#ff000080"])"));
    EXPECT_THAT(values("move", {"jump_height", "max_slope", "slide"}), IsJson("[2.5, 35, 4]"));
    EXPECT_EQ(value("patrol", "points"), "4,-3 -1,1");
    EXPECT_EQ(value("health", "hp"), 9);
    EXPECT_THAT(document("level.scene.json")["gravity"], IsJson("[0, -20]"));
}

TEST_F(EntityScene, LevelsBecomeScenesInARowAndZonesTriggersWithARule) {
    EXPECT_EQ(bring(R"("levels": [{"zones": [{"shape": "sphere", "r": 2, "once": true, "do": "score", "amount": 4,
        "sound": "far/away.wav"}, {"on": false}]}, {"entities": [{"tag": "wall"}]}])"),
              "level.scene.json:2: warning: the sound \"far/away.wav\" is missing, so this is silent\n");
    EXPECT_EQ(document("level.scene.json")["next"], "level-2.scene.json");
    EXPECT_EQ(value("wall 1", "shape", "level-2.scene.json"), "cube");
    EXPECT_THAT(values("zone 1", {"shape", "depth", "collision", "enabled"}),
                IsJson(R"(["sphere", 4, "trigger", true])"));
    EXPECT_THAT(values("rule", {"me", "other", "action", "amount", "once"}),
                IsJson(R"(["player", "", "score", 4, true])"));
    EXPECT_EQ(value("zone 2", "enabled"), false);
}

TEST_F(EntityScene, WhatIsUnknownOrMalformedIsAnErrorAtItsLine) {
    for (const auto& [members, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"("v": 2)", "newer"},
             {R"("entities": [{"tag": "hero"}])", "hero"},
             {R"("entities": [{"shape": "cone"}])", "cone"},
             {R"("entities": [{"behaviors": [{"type": "fly"}]}])", "fly"},
             {R"("entities": [{"behaviors": [{}]}])", "type"},
             {R"("entities": [{"behaviors": [{"type": "chase", "target": "me"}]}])", "me"},
             {R"("entities": [{"sx": -1}])", "sx"},
             {R"("entities": [{"color": [1, 2]}])", "color"},
             {R"("entities": [{"shape": "model", "model_src": "no.glb"}])", "no.glb"},
             {R"("rules": [{"do": "dance"}])", "dance"},
             {R"("world": {"terrain": {"file": "level.scene.json"}})", "is no texture"},
             {R"("world": {"camera": 4})", "camera"}}) {
        EXPECT_THAT(bring("\n" + members),
                    testing::AllOf(testing::StartsWith("level.scene.json:2: "), HasSubstr(words)));
        EXPECT_EQ(project.assets.size(), 1) << members;
    }
}

TEST_F(EntityScene, EntitiesMayShareANameAndAnUnknownKeyIsNamed) {
    EXPECT_THAT(bring(R"("entities": [{"name": "a"}, {"name": "a-2"}, {"name": "a", "mass": 2}, {"name": "a/b"}])"),
                HasSubstr("\"mass\""));
    EXPECT_EQ(project.find("level.scene.json")->records(Section::objects).size(), 7);
}

} // namespace
} // namespace pinwheel
