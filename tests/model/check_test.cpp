#include "model/check.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;

/// The objects begin on line 2.
std::vector<std::string> problems_with(const std::string& objects, Files files = {}) {
    files["main.scene.json"] = holding("{\"id\": \"camera\", \"type\": \"camera\"},\n" + objects);
    return described(check_project(project_of(files)));
}

TEST(Check, MissesNoCameraThatAScriptSpawns) {
    const auto problems_beside = [](const char* script) {
        return described(check_project(
            project_of({{"main.scene.json", holding(R"({"id": "a", "asset": "a.lua"})")}, {"a.lua", script}})));
    };
    EXPECT_THAT(problems_beside("game.spawn { type = 'camera' }"), testing::IsEmpty());
    EXPECT_THAT(problems_beside("game.spawn {}"), ElementsAre(testing::HasSubstr("has no camera")));
}

TEST(Check, ListsEveryMistakeAtOnceEachOnItsLine) {
    EXPECT_THAT(
        problems_with(R"({"id": "a", "type": "sprit"},
            {"id": "b", "type": "sprite", "props": {"width": "wide"}},
            {"id": "c", "asset": "gone.container.json"},
            {"id": "d", "type": "collider", "props": {"shape": "blob"}},
            {"id": "e", "type": "sprite", "pos": [1]},
            {"id": "f", "type": "sprite", "parent": "camra"},
            {"id": "g"},
            {"id": "h", "type": "camera", "props": {"width": 0.5}},
            {"id": "i", "type": "sprite", "tags": "player"},
            {"id": "j", "type": "sprite", "props": {"colour": "#ff0000"}})"),
        ElementsAre(
            R"(main.scene.json:2: "sprit" is no type of object; did you mean "sprite"?)",
            R"(main.scene.json:3: "width" is the text "wide"; expected a number, 0 or more)",
            R"(main.scene.json:4: there is no asset "gone.container.json")",
            R"(main.scene.json:5: "shape" cannot be "blob"; expected box, circle or polygon)",
            R"(main.scene.json:6: "pos" is the list [1]; expected two or three numbers, such as [10, 20])",
            R"(main.scene.json:7: the parent "camra" is not the id of an object in this file; did you mean "camera"?)",
            R"(main.scene.json:8: the object "g" needs a "type" or an "asset")",
            R"(main.scene.json:9: "width" is the number 0.5; expected a whole number from 1 to 8192)",
            R"(main.scene.json:10: "tags" is the text "player"; expected a list of texts)",
            R"(main.scene.json:11: warning: the property "colour" is unknown here, and has no effect; did you mean "color"?)"));
}

TEST(Check, NamesACycleOfParents) {
    EXPECT_THAT(
        problems_with(R"({"id": "a", "type": "group", "parent": "b"}, {"id": "b", "type": "group", "parent": "a"},
                                 {"id": "c", "type": "group", "parent": "c"})"),
        ElementsAre("main.scene.json:2: the parents form a cycle: a → b → a",
                    "main.scene.json:3: the parents form a cycle: c → c"));
}

TEST(Check, NamesACycleOfContainers) {
    EXPECT_THAT(
        problems_with(R"({"id": "a", "asset": "a.container.json"})",
                      {{"a.container.json", holding(R"({"id": "b", "asset": "b.container.json"})")},
                       {"b.container.json", holding(R"({"id": "a", "asset": "a.container.json"})")}}),
        ElementsAre(
            "a.container.json:1: the containers form a cycle: b.container.json → a.container.json → b.container.json",
            "b.container.json:1: the containers form a cycle: a.container.json → b.container.json → a.container.json"));
}

TEST(Check, AReferenceMustBeExactInsideTheProjectAndOfTheRightType) {
    EXPECT_THAT(
        problems_with(R"({"id": "a", "type": "sprite", "props": {"texture": "hero.png"}},
            {"id": "b", "type": "sprite", "props": {"texture": "../Hero.png"}},
            {"id": "c", "type": "sprite", "props": {"texture": "main.scene.json"}},
            {"id": "d", "type": "sprite", "props": {"texture": "Hero.png#wlak"}},
            {"id": "e", "asset": "Hero.png"})",
                      {{"Hero.png", R"({"frames": [{"id": "walk", "rect": [0, 0, 1, 1]}]})"}}),
        ElementsAre(
            R"(main.scene.json:2: there is no asset "hero.png"; the file is called "Hero.png", and letter case matters)",
            R"(main.scene.json:3: "../Hero.png" is not a path inside the project, such as "art/hero.png")",
            R"(main.scene.json:4: "main.scene.json" is a scene; expected a picture)",
            R"(main.scene.json:5: Hero.png has no frame "wlak"; did you mean "walk"?)",
            R"(main.scene.json:6: "Hero.png" is a texture, which cannot be placed)"));
}

TEST(Check, EditsAndVariablesAreHeldToTheSchemaOfWhatTheyChange) {
    EXPECT_THAT(
        problems_with(R"({"id": "a", "asset": "a.container.json", "edits": {"logic": {"props": {"speed": true}},
                          "gone": {}}})",
                      {{"a.container.json", holding(R"({"id": "logic", "asset": "a.behavior.json"})")},
                       {"a.behavior.json", R"({"variables": [{"id": "speed", "kind": "number"},
                                               {"id": "my hat", "kind": "text"},
                                               {"id": "n", "kind": "numbr"}]})"}}),
        ElementsAre(
            R"(a.behavior.json:2: "my hat" cannot name a variable; use letters, digits and _, and start with a letter)",
            R"(a.behavior.json:3: "kind" cannot be "numbr"; did you mean "number"?)",
            R"(main.scene.json:2: "speed" is true; expected a number)",
            R"(main.scene.json:3: warning: this edit has no effect: "a" holds no object "gone"; expected logic)"));
}

TEST(Check, ADamagedAssetIsOneErrorHoweverOftenItIsUsed) {
    EXPECT_THAT(
        problems_with(R"({"id": "a", "asset": "a.behavior.json", "props": {"speed": 1}})", {{"a.behavior.json", ""}}),
        ElementsAre("a.behavior.json:1: the file is empty; expected JSON"));
}

TEST(Check, TheProjectNeedsItsFormatAStartSceneAndRealKeys) {
    EXPECT_THAT(described(check_project(project_of({{"project.json", R"({"actions": {"fire": ["Spce"]}})"}}))),
                ElementsAre(R"(project.json:1: "start" must name the scene that the game starts in)",
                            R"(project.json:1: expected "format": 1)",
                            R"(project.json:1: there is no key "Spce"; did you mean "Space"?)"));
}

} // namespace
} // namespace pinwheel
