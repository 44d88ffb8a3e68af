// Models in a project, their skeletons in a game, and particles in its world.
#include "model/edit/asset_edits.h"
#include "model/references.h"
#include "model/schema/skeleton_types.h"
#include "player/diagnose.h"
#include "player/game.h"
#include "scenery/models.h"
#include "sim/particles/spatial.h"
#include "sim/spatial/clip_pose.h"
#include "sim/world_hash.h"
#include "support/gltf_of.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string doll = R"({"id": "doll", "type": "mesh", "props": {"shape": "model", "model": "square.gltf"}},)";

std::string skeleton(const std::string& props) {
    return R"({"id": "bones", "parent": "doll", "type": "skeleton", "props": {)" + props + "}},";
}

Project scene_of(const std::string& objects, Files files = {},
                 const Files& media = {{"square.gltf", moving_square()}}) {
    files["main.scene.json"] = R"({"space": "3d", "objects": [{"id": "camera", "type": "camera"},)"
                               "\n" +
                               objects + "]}";
    return project_of(files, media);
}

struct Puppetry {
    Project project;
    Game game{project, 1};

    Puppetry& tick(int count = 1) {
        for (; count > 0; --count) {
            game.tick();
        }
        return *this;
    }
    Skeleton& bones() {
        Skeleton* found = nullptr;
        game.world().entities.each<Skeleton>([&](Entity, Skeleton& skeleton) { found = &skeleton; });
        return *found;
    }
    /// Each clip with its ticks and its share of twelve.
    std::string pose() {
        std::string text;
        for (const ClipPose pose = *read_pose(game.world().symbols.text(bones().pose)); const PosedClip& posed : pose) {
            text += fmt::format("{}{} {:.4g} {:.4g}", text.empty() ? "" : ", ", posed.clip, posed.seconds * 60,
                                posed.weight * 12);
        }
        return text;
    }
};

TEST(Models, AModelStandsOnTheFloorOfItsBoxAsLargeAsFits) {
    const Box3 bounds{{10, 10, 10}, {14, 12, 11}};
    EXPECT_EQ(fitted(bounds, {2, 6, 2}).bounds(bounds), (Box3{{-1, -3, -0.25}, {1, -2, 0.25}}));
}

TEST(Models, ItsFilesAreAssetsThatItUsesAndIsReadAgainFrom) {
    Project project = scene_of(R"({"id": "a", "type": "mesh", "props": {"model": "art/a.gltf"}})", {},
                               {{"art/a.gltf", square_gltf().with(square_mesh, R"(..\/data/n%C3%BC \u2764.bin)")},
                                {"data/nü ❤.bin", square_gltf().buffer}});
    EXPECT_THAT(described(diagnose(project)), IsEmpty());
    EXPECT_THAT(unused_assets(project), IsEmpty());
    Models models;
    const std::shared_ptr<const Model> first = models.of(project, "art/a.gltf");
    ASSERT_NE(first, nullptr);
    EXPECT_EQ(models.of(project, "art/a.gltf"), first);
    EXPECT_EQ(shape_of(*first).triangles.size(), 6U);

    project.assets.at("data/nü ❤.bin").media =
        std::make_shared<const std::string>(GltfOf().add("VEC3", 4, {0, 0, 0, 5, 0, 0, 0, 1, 0, 5, 1, 0}).buffer);
    EXPECT_EQ(models.of(project, "art/a.gltf")->bounds.max.x, 5);
}

TEST(Models, AModelStillFindsItsBufferWhenEitherIsMoved) {
    for (const Moves& moves : {Moves{{"a.gltf", "toys/b.gltf"}}, Moves{{"a.bin", "data/b.bin"}}}) {
        Project project =
            scene_of("", {}, {{"a.gltf", square_gltf().with(square_mesh, "a.bin")}, {"a.bin", square_gltf().buffer}});
        History history(project);
        Transaction transaction(history, "Move");
        ASSERT_TRUE(move_assets(transaction, moves));
        EXPECT_THAT(described(diagnose(project)), IsEmpty());
    }
}

TEST(Models, ABufferIsNothingToShow) {
    const Project project =
        scene_of(R"({"id": "a", "type": "mesh", "props": {"model": "a.bin"}})", {}, {{"a.bin", "0"}});
    EXPECT_THAT(described(diagnose(project)), ElementsAre(HasSubstr("is only a part of a model")));
}

TEST(Models, AFileOutsideTheProjectIsAnError) {
    for (const char* uri : {"../a.bin", "%2e%2e/a.bin", "/a.bin", "file:a.bin"}) {
        const Project project =
            scene_of("", {}, {{"a.gltf", square_gltf().with(square_mesh, uri)}, {"a.bin", square_gltf().buffer}});
        EXPECT_THAT(described(diagnose(project)), ElementsAre(testing::AllOf(testing::StartsWith("a.gltf"),
                                                                             HasSubstr("is no file of this project"))));
    }
}

TEST(Skeletons, OneClipFadesIntoTheNextAndIsThenDropped) {
    Puppetry shown{scene_of(doll + skeleton(R"("clip": "Slide")"))};
    EXPECT_EQ(shown.tick(70).pose(), "Slide 10 12");
    shown.bones().clip = shown.game.world().symbols.intern("Rise");
    EXPECT_EQ(shown.tick(3).pose(), "Slide 13 9, Rise 3 3");
    const Game::Checkpoint midway = shown.game.checkpoint();
    EXPECT_EQ(shown.tick(9).pose(), "Rise 12 12");
    const std::string hash = world_hash(shown.game.world());
    shown.game.restore(midway);
    EXPECT_EQ(world_hash(shown.tick(9).game.world()), hash);

    shown.bones().clip = Symbol::empty;
    EXPECT_EQ(shown.tick(4).pose(), "Rise 16 8");
    EXPECT_EQ(shown.tick(8).pose(), "");
}

TEST(Skeletons, ItStandsOrMovesWithItsParentButAFallIsNoWalk) {
    Puppetry shown{scene_of(doll + skeleton(R"("idle_clip": "0", "move_clip": "1", "fade_time": 0)"))};
    World& world = shown.game.world();
    auto& position = world.get<Position>(world.names.find(world, world.symbols.intern("doll")));
    position.x = 50;
    EXPECT_EQ(shown.tick().pose(), "0 1 12");
    position.y -= 1;
    EXPECT_EQ(shown.tick().pose(), "0 2 12");
    position.z += 0.1;
    EXPECT_EQ(shown.tick().pose(), "1 1 12");
    EXPECT_EQ(shown.tick().pose(), "0 1 12");
}

TEST(Skeletons, AScriptPlaysAClipOnceAndHearsOfItsEnd) {
    Puppetry shown{scene_of(doll + R"({"id": "logic", "parent": "doll", "asset": "a.lua"})", {{"a.lua", R"(
        function on_start(self) self.owner:play_clip("Rise", false) end
        function on_animation_finished(self, clip, mesh) print(game.frame(), mesh.name) end)"}})};
    EXPECT_EQ(shown.tick(200).pose(), "Rise 60 12");
    EXPECT_THAT(shown.game.take_log(), ElementsAre("61\tdoll"));
    EXPECT_THAT(described(shown.game.take_errors()), IsEmpty());
}

TEST(Skeletons, AnUnknownClipIsNamedWithThoseThatThereAre) {
    Puppetry shown{scene_of(doll + skeleton(R"("clip": "Run")"))};
    const std::string message = R"("doll": the model has no clip "Run"; expected "Slide" or "Rise")";
    EXPECT_THAT(described(diagnose(shown.project)), ElementsAre("main.scene.json:2: " + message));
    EXPECT_THAT(described(shown.tick(2).game.take_errors()), ElementsAre(HasSubstr(message)));
    EXPECT_THAT(shown.tick(2).game.take_errors(), IsEmpty());
}

TEST(Skeletons, AStateMachineGivesOneClipOutsideABlendAndTwoInIt) {
    Puppetry shown{
        scene_of(doll + R"({"id": "logic", "parent": "doll", "asset": "a.behavior.json"})",
                 {{"a.behavior.json", R"({"nodes": [{"id": "tick", "type": "on_update", "next": {"then": "run"}},
            {"id": "run", "type": "run_machine", "machine": "gait.statemachine.json", "next": {"then": "set"}},
            {"id": "set", "type": "set_pose", "in": {"pose": {"from": "run.value"}}}]})"},
                  {"gait.statemachine.json", R"({"yields": "list", "nodes": [{"id": "time", "type": "state_time"},
            {"id": "slide", "type": "clip_pose", "in": {"clip": "Slide", "seconds": {"from": "time.seconds"}}},
            {"id": "rise", "type": "clip_pose", "in": {"clip": "Rise", "seconds": {"from": "time.seconds"}}},
            {"id": "a", "type": "state", "start": true, "in": {"value": {"from": "slide.pose"}}, "next": {"way1": "go"}},
            {"id": "b", "type": "state", "in": {"value": {"from": "rise.pose"}}},
            {"id": "late", "type": "expression", "formula": "t > 0.16", "in": {"t": {"from": "time.seconds"}}},
            {"id": "both", "type": "blend"},
            {"id": "mix", "type": "mix_poses", "in": {"a": {"from": "both.from"}, "b": {"from": "both.to"}, "share": {"from": "both.progress"}}},
            {"id": "go", "type": "transition", "seconds": 0.2, "in": {"condition": {"from": "late.result"}, "mix": {"from": "mix.pose"}}, "next": {"to": "b"}}]})"}})};
    ASSERT_THAT(described(diagnose(shown.project)), IsEmpty());
    EXPECT_EQ(shown.tick(10).pose(), "Slide 9 12");
    EXPECT_EQ(shown.tick(3).pose(), "Slide 12 9, Rise 2 3");
    EXPECT_EQ(shown.tick(9).pose(), "Rise 11 12");
}

TEST(ParticlesIn3d, AFanIsAConeAroundUpAndThirtyTwoPixelsAreAMetre) {
    Puppetry shown{scene_of(R"({"id": "puff", "type": "particles", "pos": [1, 2, 3], "props": {"rate": 0, "burst": 500,
        "speed": 64, "speed_spread": 0, "spread": 60, "lifetime": 9}})")};
    const Swarm::Columns& all = shown.tick(60).game.world().swarms.at(0).columns;
    ASSERT_EQ(all.z.size(), 500U);
    Box3 reach{};
    for (std::size_t row = 0; row < all.rows(); ++row) {
        const Vec3 way = from_particle_space.point({all.x[row], all.y[row], all.z[row]}) - Vec3{1, 2, 3};
        EXPECT_NEAR(length(way), 2, 1e-3);
        EXPECT_GT(way.y, std::sqrt(3.0) - 1e-3);
        reach = reach.joined({way, way});
    }
    EXPECT_NEAR(reach.size().x, 2, 0.1);
    EXPECT_NEAR(reach.size().z, 2, 0.1);
}

TEST(ParticlesIn3d, GravityPullsThemDownOntoTheGround) {
    Puppetry shown{scene_of(R"({"id": "puff", "asset": "a.particles.json", "pos": [0, 3, 0]},
        {"id": "weather", "type": "environment", "props": {"ground": true, "ground_y": 1}})",
                            {{"a.particles.json", R"({"props": {"rate": 0, "burst": 50, "lifetime": 20},
            "modifiers": [{"id": "1", "type": "force"}, {"id": "2", "type": "collision"}]})"}})};
    const Swarm::Columns& all = shown.tick(400).game.world().swarms.at(0).columns;
    ASSERT_EQ(all.rows(), 50U);
    for (const float y : all.y) {
        EXPECT_NEAR(from_particle_space.point({0, y, 0}).y, 1.02, 0.03);
    }
}

TEST(ParticlesIn3d, ATrailFollowsItsTurnedParent) {
    Puppetry shown{scene_of(R"({"id": "arm", "type": "group", "rot": [0, 90, 0]},
        {"id": "tip", "parent": "arm", "type": "trail", "pos": [2, 1, 0]})")};
    const Ribbon& ribbon = shown.tick().game.world().ribbons.at(0);
    EXPECT_TRUE(is_in_3d(ribbon));
    EXPECT_EQ(ribbon.points.at(0).at, (Vec2{0, 1}));
    EXPECT_EQ(ribbon.points[0].z, -2);
}

TEST(ParticlesIn3d, EveryPresetSpreadsInDepthAndPlaysTheSameFromACheckpoint) {
    for (const Preset& preset : type_info(TypeId::particles).presets) {
        SCOPED_TRACE(preset.name);
        Puppetry shown{scene_of(R"({"id": "puff", "asset": "a.particles.json"})",
                                {{"a.particles.json", std::string(preset.document)}})};
        const std::vector<float> depths = shown.tick(20).game.world().swarms.at(0).columns.z;
        EXPECT_LT(std::ranges::min(depths), std::ranges::max(depths));
        const Game::Checkpoint early = shown.game.checkpoint();
        const std::string hash = world_hash(shown.tick(200).game.world());
        shown.game.restore(early);
        EXPECT_EQ(world_hash(shown.tick(200).game.world()), hash);
    }
}

} // namespace
} // namespace pinwheel
