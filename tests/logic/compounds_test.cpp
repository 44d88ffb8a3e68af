#include "playing.h"
#include "sim/packed.h"
#include "sim/world_hash.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Json json(std::string_view text) {
    return *parse_json(text, "");
}

std::vector<std::string> faults_of(const std::string& variable, const std::string& props = "{}") {
    return described(diagnose(
        project_of({{"a.behavior.json", graph("", variable)},
                    {"main.scene.json",
                     holding(R"({"id": "c", "type": "camera"}, {"id": "a", "asset": "a.behavior.json", "props": )" +
                             props + "}")}})));
}

TEST(Compounds, PackingLosesNothingAndEqualValuesHaveEqualBytes) {
    const Json list =
        json(R"([1.5, true, "", "ü", {"$color": "#ff000080"}, {"$asset": "a.png"}, {"b": "x", "a": 2}, {}])");
    EXPECT_EQ(unpacked(Kind::list, packed(list)), list);
    const Json structure = json(R"({"cells": [1, "two"], "none": []})");
    EXPECT_EQ(unpacked(Kind::structure, packed(structure)), structure);
    EXPECT_EQ(packed(json(R"({"a": 0, "b": 2})")), packed(json(R"({"b": 2, "a": -0.0})")));
    EXPECT_NE(packed(json(R"(["a.png"])")), packed(json(R"([{"$asset": "a.png"}])")));
    EXPECT_EQ(packed(Json::array()), "");
}

TEST(Compounds, AMalformedOneIsAnErrorThatSaysWhere) {
    const auto list_of = [](const std::string& items) {
        return faults_of(R"({"id": "v", "kind": "list", "value": [)" + items + "]}");
    };
    EXPECT_THAT(list_of("1, null"), ElementsAre(HasSubstr(R"(in "v", item 1 is null)")));
    EXPECT_THAT(list_of("[1]"), ElementsAre(HasSubstr("item 0 is a list, which cannot be nested")));
    EXPECT_THAT(list_of(R"({"a": []})"), ElementsAre(HasSubstr(R"(the field "a" is a list, which cannot be nested)")));
    EXPECT_THAT(list_of(R"({"$color": "red"})"), ElementsAre(HasSubstr("item 0 is {")));
    EXPECT_THAT(list_of(R"({"a": {"$asset": "gone.png"}})"), ElementsAre(HasSubstr(R"(there is no asset "gone.png")")));
}

TEST(Compounds, AStructsOverrideMayLeaveFieldsAndTagsOutButAddsNone) {
    const std::string variable =
        R"({"id": "v", "kind": "struct", "value": {"size": 1, "tint": {"$color": "#000000"}}})";
    EXPECT_THAT(faults_of(variable, R"({"v": {"sise": 2}})"), ElementsAre(HasSubstr(R"(did you mean "size"?)")));
    EXPECT_THAT(faults_of(variable, R"({"v": {"size": "big"}})"), ElementsAre(HasSubstr("expected a number")));
    Playing playing(R"({"id": "a", "asset": "a.behavior.json", "props": {"v": {"tint": "#00ff00"}}})",
                    {{"a.behavior.json", graph("", variable)}});
    EXPECT_EQ(playing.properties("a")["v"], json(R"({"size": 1, "tint": {"$color": "#00ff00"}})"));
}

Files copying(const std::string& from, const std::string& to) {
    return {{"a.behavior.json", graph(R"({"id": "go", "type": "on_update", "next": {"then": "v"}},
        {"id": "v", "type": "variables", "get": ["from", "to"], "set": ["to"], "in": {"to": {"from": "v.from"}}, "next": {"then": "say"}},
        {"id": "say", "type": "log", "in": {"message": {"from": "v.to"}}})",
                                      R"({"id": "from", )" + from + R"(}, {"id": "to", )" + to + "}")}};
}

const std::string one_object = R"({"id": "a", "asset": "a.behavior.json"})";

TEST(Compounds, WritingAStructVariableKeepsItsFields) {
    const std::string held = R"("kind": "struct", "value": {"x": 1, "y": 2})";
    Playing playing(one_object, copying(R"("kind": "struct", "value": {"y": true, "z": 9})", held));
    EXPECT_EQ(playing.tick(), R"({"x": 1, "y": 1})");

    Playing wrong(one_object, copying(R"("kind": "struct", "value": {"y": "up"})", held));
    wrong.tick();
    EXPECT_THAT(wrong.errors(),
                ElementsAre(HasSubstr(R"(the field "y" is of kind number, but what arrives is of kind text)")));
}

TEST(Compounds, AListIsCopiedHashedAndRestoredLikeAnyValue) {
    const auto with_list = [](const std::string& items) {
        return copying(R"("kind": "list", "value": )" + items, R"("kind": "list")");
    };
    Playing playing(one_object, with_list(R"([1, "a"])"));
    Playing other(one_object, with_list(R"([1, "b"])"));
    EXPECT_NE(world_hash(playing.world()), world_hash(other.world()));
    const WorldState start = playing.world().checkpoint();
    EXPECT_EQ(playing.tick(), R"([1, "a"])");
    playing.world().restore(start);
    EXPECT_EQ(playing.properties("a")["to"], Json::array());
}

} // namespace
} // namespace pinwheel
