#include "model/edit/object_edits.h"
#include "model/outline.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;

class NestedContainers : public testing::Test {
protected:
    Project project = project_of({
        {"face.sprite.json", R"({"props": {"width": 10, "height": 11, "color": "#111111"}})"},
        {"coin.container.json", holding(R"({"id": "face", "asset": "face.sprite.json", "props": {"height": 12}},
                                           {"id": "shape", "type": "collider"})")},
        {"level.container.json", holding(R"(
            {"id": "c1", "asset": "coin.container.json", "edits": {"face": {"props": {"color": "#222222"}}}},
            {"id": "c2", "asset": "coin.container.json", "pos": [10, 0], "rot": 90})")},
        {"main.scene.json", holding(R"(
            {"id": "late", "parent": "level", "type": "group"},
            {"id": "level", "asset": "level.container.json", "pos": [100, 0, 1], "scale": [2, 2],
             "edits": {"c2/face": {"name": "Lucky", "pos": [5, 0, 2], "props": {"width": 13}}}},
            {"id": "free", "type": "sprite", "pos": [7, 8]})")},
    });
    History history{project};
    const Asset& scene = *project.find("main.scene.json");

    Outline outline() const { return outline_of(project, scene); }
    Json value(std::string_view id, std::string_view name) const { return outline().find(id)->value(name); }

    void set(std::string_view id, std::string_view name, const Json& to) {
        const Outline before = outline();
        Transaction transaction(history, "Set");
        set_object_value(transaction, scene, *before.find(id), *before.find(id)->find(name), to);
        transaction.commit();
    }
};

TEST_F(NestedContainers, ContentComesInHierarchyOrderUnderJoinedIds) {
    const Outline woven = outline();
    EXPECT_THAT(names_of(woven.objects, &Placed::id),
                ElementsAre("level", "level/c1", "level/c1/face", "level/c1/shape", "level/c2", "level/c2/face",
                            "level/c2/shape", "late", "free"));
}

TEST_F(NestedContainers, TheOutermostLayerThatStatesAValueWins) {
    EXPECT_EQ(value("level/c1/face", "width").number(), 10);
    EXPECT_EQ(value("level/c1/face", "height").number(), 12);
    EXPECT_EQ(value("level/c1/face", "color").text(), "#222222");
    EXPECT_EQ(value("level/c2/face", "color").text(), "#111111");
    EXPECT_EQ(value("level/c2/face", "width").number(), 13);
    EXPECT_EQ(value("level/c2/face", "name").text(), "Lucky");
    EXPECT_EQ(value("level/c1/face", "name").text(), "face");
}

TEST_F(NestedContainers, PositionRotationAndScaleCarryDown) {
    const Placement face = placement_in_world(project, scene, "level/c2/face");
    EXPECT_EQ(face.transform.origin, (Vec2{120, 10}));
    EXPECT_EQ(face.z, 3);
}

TEST_F(NestedContainers, AnEditSurvivesRenamingAndReparentingInTheTemplate) {
    Transaction transaction(history, "Rearrange");
    transaction.set({"coin.container.json", Section::objects, "face"}, {"name"}, "Front");
    transaction.set({"coin.container.json", Section::objects, "face"}, {"parent"}, "shape");
    transaction.commit();
    EXPECT_EQ(value("level/c2/face", "width").number(), 13);
}

TEST_F(NestedContainers, AnEditVanishesWhenItEqualsWhatTheContainersBetweenSay) {
    const Files before = documents_of(project);
    set("level/c1/face", "color", "#111111");
    EXPECT_EQ(value("level/c1/face", "color").text(), "#111111");
    EXPECT_EQ(documents_of(project)["level.container.json"], before.at("level.container.json"));
    set("level/c1/face", "color", "#222222");
    EXPECT_EQ(documents_of(project), before);
}

TEST_F(NestedContainers, ANewParentLeavesTheObjectWhereItIs) {
    const Outline before = outline();
    Transaction transaction(history, "Parent");
    EXPECT_FALSE(set_parent(transaction, scene, *before.find("level"), "late"));
    EXPECT_FALSE(set_parent(transaction, scene, *before.find("free"), "level/c1"));
    ASSERT_TRUE(set_parent(transaction, scene, *before.find("free"), "level"));
    transaction.commit();
    const Outline after = outline();
    EXPECT_EQ(placement_in_world(project, scene, "free").transform, (Affine{.origin = {7, 8}}));
    EXPECT_EQ(after.find("free")->position(), (Vec3{-46.5, 4, -1}));
}

TEST_F(NestedContainers, OneObjectIsFoundAsTheWholeOutlineHasIt) {
    const Outline woven = outline();
    for (const Placed& object : woven.objects) {
        const std::optional<Placed> alone = find_placed(project, scene, object.id);
        ASSERT_TRUE(alone) << object.id;
        EXPECT_EQ(std::tie(alone->id, alone->record, alone->edits, alone->edited_here),
                  std::tie(object.id, object.record, object.edits, object.edited_here));
        EXPECT_EQ(alone->parent_id(), object.parent < 0 ? "" : woven.objects[object.parent].id);
    }
    EXPECT_FALSE(find_placed(project, scene, "level/c2/none"));
    EXPECT_FALSE(find_placed(project, scene, "free/face"));
}

TEST_F(NestedContainers, AContainerCannotBePlacedInsideItself) {
    const Asset& coin = *project.find("coin.container.json");
    EXPECT_TRUE(placement_objection(project, coin, coin));
    EXPECT_TRUE(placement_objection(project, coin, *project.find("level.container.json")));
    EXPECT_TRUE(placement_objection(project, coin, scene));
    EXPECT_FALSE(placement_objection(project, scene, coin));
}

TEST(Outline, ADeepChainOfParentsIsCutWithAMessage) {
    std::string objects = R"({"id": "0", "type": "group"})";
    for (int i = 1; i < 5000; ++i) {
        objects +=
            R"(, {"type": "group", "id": ")" + std::to_string(i) + R"(", "parent": ")" + std::to_string(i - 1) + "\"}";
    }
    const Project project = project_of({{"main.scene.json", holding(objects)}});
    const Outline outline = outline_of(project, *project.start_scene());
    EXPECT_EQ(outline.objects.size(), 256);
    EXPECT_THAT(described(outline.problems), ElementsAre("main.scene.json:1: objects may be nested 256 deep at most"));
}

} // namespace
} // namespace pinwheel
