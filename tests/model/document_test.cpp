#include "support/project_of.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

std::string canonical(const std::string& path, const std::string& text) {
    std::string once = write_document(*project_of({{path, text}}).find(path));
    EXPECT_EQ(write_document(*project_of({{path, once}}).find(path)), once) << "a canonical file must not change";
    return once;
}

TEST(Document, AnObjectsKeptLineIsWhatWritingAfreshWouldGive) {
    Project project =
        project_of({{"main.scene.json", holding(R"({"id": "a", "type": "text"}, {"id": "b", "type": "text"})")}});
    Asset& scene = project.assets.at("main.scene.json");
    EXPECT_EQ(write_document(scene), json_document(*parse_json(write_document(scene), "")));
    scene.records(Section::objects).find("b")->set("rot", 5);
    EXPECT_EQ(write_document(scene), write_document(Asset(scene)));
    EXPECT_NE(write_document(scene).find(R"("rot": 5)"), std::string::npos);
}

TEST(Document, ASceneHasAFixedOrderOneObjectALineAndNoDefaults) {
    EXPECT_EQ(canonical("a.scene.json", R"({"objects": [
        {"props": {"color": "#ff0000", "height": 32, "width": 8.0}, "pos": [1, 2, 0], "type": "sprite", "id": "a"},
        {"id": "b", "name": "b", "asset": "c.container.json", "rot": 0, "scale": [1, 1], "tags": [], "pos": [0, 0],
         "edits": {"z": {"pos": [0, 0]}, "y": {"props": {}}}}], "space": "2d", "background": "#000000"})"),
              R"({
 "type": "scene",
 "background": "#000000",
 "objects": [
  {"id": "a", "type": "sprite", "pos": [1, 2], "props": {"width": 8, "color": "#ff0000"}},
  {"id": "b", "asset": "c.container.json", "edits": {"z": {"pos": [0, 0]}}}
 ]
}
)");
}

TEST(Document, ScaleAndRotationHaveOtherSpellings) {
    EXPECT_EQ(canonical("a.scene.json", holding(R"({"id": "a", "scale": 2, "edits": {"b": {"rot": [0, 0, 90]}}})")),
              canonical("a.scene.json", holding(R"({"id": "a", "scale": [2, 2, 2], "edits": {"b": {"rot": 90}}})")));
}

TEST(Document, UnknownKeysAndWrongValuesAreKept) {
    const std::string text = R"({
 "type": "scene",
 "future": {"b": 1, "a": 2},
 "objects": [
  {"id": "a", "type": "blob", "pos": "left", "props": {"width": "wide", "glow": 1}, "note": null}
 ]
}
)";
    EXPECT_EQ(canonical("a.scene.json", text), text);
}

TEST(Document, AnOverrideThatEqualsTheTypesDefaultStaysWhenThereIsAnAsset) {
    EXPECT_NE(canonical("a.scene.json", holding(R"({"id": "a", "asset": "b.sprite.json", "props": {"width": 32}})"))
                  .find(R"("width": 32)"),
              std::string::npos);
}

TEST(Document, AGraphKeepsItsPositionsApart) {
    EXPECT_EQ(canonical("a.behavior.json", R"({"layout": {"b": [5, 6]}, "nodes": [
        {"next": {"then": "b"}, "type": "on_start", "id": "a", "pos": [1, 2]},
        {"in": {"dy": 1, "dx": 2}, "collide": true, "id": "b", "type": "move", "next": {}}],
        "variables": [{"value": 0, "kind": "number", "id": "v"}]})"),
              R"({
 "type": "behavior",
 "variables": [
  {"id": "v", "kind": "number"}
 ],
 "nodes": [
  {"id": "a", "type": "on_start", "next": {"then": "b"}},
  {"id": "b", "type": "move", "collide": true, "in": {"dx": 2, "dy": 1}}
 ],
 "layout": {
  "a": [1, 2],
  "b": [5, 6]
 }
}
)");
}

TEST(Document, ADamagedFileIsGivenBackAsItWas) {
    for (const std::string text : {"{oops", "[]", R"({"objects": 3})", R"({"objects": [{"id": "a"}, {"id": "a"}]})",
                                   R"({"objects": [{"type": "sprite"}]})", R"({"objects": [{"id": "a/b"}]})"}) {
        EXPECT_FALSE(project_of({{"a.scene.json", text}}).find("a.scene.json")->damage.empty()) << text;
        EXPECT_EQ(canonical("a.scene.json", text), text);
    }
}

TEST(Document, ATextureWithNothingToSayHasNoFile) {
    EXPECT_EQ(write_document(make_asset("a.png")), "");
    EXPECT_EQ(asset_path_of("art/a.png.texture.json"), "art/a.png");
    EXPECT_EQ(split_reference("a#1.png#walk").path, "a#1.png");
    EXPECT_EQ(split_reference("a#1.png").frame, "");
}

} // namespace
} // namespace pinwheel
