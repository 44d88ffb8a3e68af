// Editing a 3D scene, as a user does.

#include "base/files.h"
#include "editor/editor_rig.h"
#include "player/screen/live_play.h"
#include "sim/hierarchy.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

constexpr const char* yard = R"(
    {"id": "sky", "type": "environment", "props": {"ground": true}}, {"id": "camera", "type": "camera", "pos": [0, 8, 40]},
    {"id": "box", "type": "mesh", "pos": [0, 0.5]},
    {"id": "shelf", "type": "mesh", "pos": [-4, 3], "props": {"width": 2, "height": 0.5, "depth": 2}},
    {"id": "plank", "type": "mesh", "pos": [4, 0.5], "rot": [0, 90, 0], "props": {"width": 6, "depth": 0.2}})";

class SpaceRig : public EditorRig {
public:
    explicit SpaceRig(const std::string& objects = yard, Files files = {})
        : EditorRig(with_scene(objects, std::move(files))) {
        tools().view.pivot = {};
        tools().view.distance = 16;
        run_frames();
    }

    SpaceTools& tools() { return editor().workspace()->bench().scene.space; }
    Vec2 on(double x, double y, double z) { return tools().view.to_pixel({x, y, z}).value_or(Vec2()); }

private:
    static Files with_scene(const std::string& objects, Files files) {
        files["main.scene.json"] = R"({"space": "3d", "objects": [)" + objects + "]}";
        return files;
    }
};

TEST(Space, AClickPicksWhatIsSeenThereAndATurnedBoxAsTurned) {
    SpaceRig rig;
    rig.click(rig.on(4, 0.5, 2.5));
    EXPECT_EQ(rig.selected(), "plank");
    rig.press("Digit1");
    rig.click(rig.on(6.5, 0.5, 0));
    EXPECT_EQ(rig.selected(), "");
    rig.drag(rig.on(-7, 5, 0), rig.on(1.5, -1, 1));
    EXPECT_EQ(rig.selected(), "box shelf");
}

TEST(Space, ADragKeepsToItsOwnLevelAndToTheGridAndIsOneStep) {
    SpaceRig rig;
    rig.drag(rig.on(-4, 3.25, 0), rig.on(-1.9, 3.25, 1.4));
    EXPECT_EQ(rig.value("shelf", "pos"), "[-2, 3, 1.5]");
    rig.expect_steps(1);
}

TEST(Space, HandlesMoveScaleAndTurn) {
    SpaceRig rig;
    rig.click(rig.on(0, 0.5, 0));
    const auto pull = [&](const char* handle, Vec3 way) {
        const Vec2 from = rig.center(handle);
        const Vec3 middle = world_position(rig.session().stage().world(), rig.session().stage().entity_of("box"));
        const Vec3 end = middle + unit(way) * (84 * rig.tools().view.metres_a_unit(middle)) + way;
        rig.drag(from, rig.on(end.x, end.y, end.z));
    };
    pull("Handle/Y", {0, 1.1, 0});
    EXPECT_EQ(rig.value("box", "pos"), "[0, 1.5]");
    rig.press("Digit3");
    pull("Handle/X", {1, 0, 0});
    EXPECT_EQ(rig.value("box", "width"), "3");
    rig.press("Digit4");
    // From the front of the ring to its right is anticlockwise, as seen from above.
    const Vec2 middle = rig.on(0, 1.5, 0);
    rig.drag(rig.center("Handle/Y"), middle + Vec2{90, 0});
    EXPECT_EQ(rig.value("box", "rot_y"), "90");
    rig.expect_steps(3);
}

TEST(Space, TheArrowsDoAStepOfWhatTheToolDoes) {
    SpaceRig rig;
    rig.click(rig.on(0, 0.5, 0));
    rig.press("ArrowUp");
    rig.press("ArrowRight");
    rig.press("ArrowUp", {.shift = true});
    EXPECT_EQ(rig.value("box", "pos"), "[0.5, 1, -0.5]");
    rig.press("Digit3");
    for (const char* key : {"ArrowRight", "ArrowDown", "ArrowDown"}) {
        rig.press(key);
    }
    EXPECT_EQ(rig.value("box", "width") + rig.value("box", "height") + rig.value("box", "depth"), "1.50.51.5");
    rig.press("Digit4");
    rig.press("ArrowLeft");
    EXPECT_EQ(rig.value("box", "rot_y"), "15");
}

TEST(Space, SpaceDropsOntoWhatIsBelowAndLiftsWhatHasSunk) {
    SpaceRig rig(
        std::string(yard) +
        R"(, {"id": "vase", "type": "mesh", "pos": [-4, 6]}, {"id": "mole", "type": "mesh", "pos": [0, -4, 3]})");
    rig.session().select({Selection::Of::objects, "main.scene.json", {"vase", "mole"}});
    rig.press("Space");
    EXPECT_EQ(rig.value("vase", "pos"), "[-4, 3.75]");
    EXPECT_EQ(rig.value("mole", "pos"), "[0, 0.5, 3]");
}

TEST(Space, TheViewFliesLooksAndOrbits) {
    SpaceRig rig;
    const SpaceView& view = rig.tools().view;
    const Affine3 first = view.place();
    rig.drag(view.area.center(), view.area.center() + Vec2{100, 0}, PointerButton::middle);
    EXPECT_EQ(view.pivot, Vec3());
    EXPECT_GT(length(view.place().origin - first.origin), 1);

    const Affine3 second = view.place();
    rig.drag(view.area.center(), view.area.center() + Vec2{100, 0}, PointerButton::right);
    EXPECT_LT(length(view.place().origin - second.origin), 1e-9);
    EXPECT_GT(dot(-view.place().z_axis, second.x_axis), 0.1);
    EXPECT_FALSE(rig.shows("Paste"));

    const Affine3 third = view.place();
    rig.press("KeyW");
    EXPECT_NEAR(dot(unit(view.place().origin - third.origin), -third.z_axis), 1, 1e-9);
    rig.expect_steps(0);
}

TEST(Space, CopiesContainersAndNewParentsKeepTheTurn) {
    SpaceRig rig;
    rig.click(rig.on(4, 0.5, 2.5));
    rig.press("KeyD", {.control = true});
    EXPECT_EQ(rig.value(rig.selected(), "pos") + rig.value(rig.selected(), "rot_y"), "[5, 0.5]90");
    rig.drag("Objects/box", "Objects/plank");
    EXPECT_EQ(rig.value("box", "pos") + rig.value("box", "rot_y"), "[0, 0, -4]-90");
    rig.click("Objects/plank");
    rig.press("KeyG", {.control = true});
    EXPECT_THAT(rig.document("plank.container.json"),
                testing::AllOf(testing::HasSubstr(R"("space": "3d")"), testing::HasSubstr(R"("rot": [0, 90, 0])")));
}

TEST(Space, AModelIsStoodWhereItIsDroppedAtItsOwnSize) {
    SpaceRig rig(yard,
                 {{"sail.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [3, 2, 1]}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAABAQAAAAAAAAAAAAAAAAAAAAEAAAIA/"}]})"}});
    rig.drag(rig.center("Assets/sail.gltf"), rig.on(-4, 3.25, 0.5));
    EXPECT_EQ(rig.value("sail", "pos"), "[-4, 4.25, 0.5]");
    EXPECT_EQ(rig.value("sail", "width") + rig.value("sail", "height") + rig.value("sail", "depth"), "321");
    EXPECT_THAT(rig.session().problems(), testing::IsEmpty());
}

TEST(Space, AGameIsMadeWithNoCodeAndWhatIsPlayedIsNeverSaved) {
    SpaceRig rig(
        R"({"id": "sky", "type": "environment", "props": {"ground": true}}, {"id": "camera", "type": "camera", "pos": [0, 8, 12]})");
    rig.click("Add a box");
    rig.choose(rig.scrolled_to("Inspector/Add behavior"), "Platformer");
    rig.tools().view.pivot = {0, 0, -4};
    rig.click("Add a ball");
    rig.click("Rules");
    rig.choose("Add rule", "Collect items");
    rig.choose("Add rule", "Win when none are left");
    EXPECT_TRUE(rig.shows("5 objects · 1 behavior · 2 rules"));
    const std::string authored = rig.document("main.scene.json");

    rig.press("Tab");
    ASSERT_EQ(rig.session().play_state(), PlayState::playing);
    rig.set_key("KeyW", true);
    rig.wait(1.5);
    rig.set_key("KeyW", false);
    EXPECT_EQ(rig.session().live_play()->game().world().state, GameState::won);
    rig.press("KeyS", {.control = true});
    rig.press("Tab");
    EXPECT_EQ(rig.session().play_state(), PlayState::editing);
    EXPECT_TRUE(rig.shows("Scene view"));
    EXPECT_EQ(*read_file(rig.project.path("main.scene.json")), authored);
}

TEST(Space, TabShowsWhatAScriptHasBuiltAndF2SavesWhatItSaid) {
    SpaceRig rig(
        R"({"id": "camera", "type": "camera"}, {"id": "it", "asset": "a.lua"})",
        {{"a.lua", R"(function on_start() game.spawn { name = "Made", velocity = {9, 0} } print("built") end)"}});
    rig.press("Tab");
    rig.wait(1);
    rig.press("Tab");
    EXPECT_EQ(rig.session().play_state(), PlayState::paused);
    rig.click(rig.on(0, 0, 0));
    EXPECT_TRUE(rig.shows("Handle/X"));
    rig.press("F2");
    EXPECT_THAT(*read_file(rig.project.path(".pinwheel/log.txt")), testing::StartsWith("built"));
    rig.press("Tab");
    EXPECT_EQ(rig.session().play_state(), PlayState::playing);
}

} // namespace
} // namespace pinwheel
