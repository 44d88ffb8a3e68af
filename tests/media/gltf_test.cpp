#include "base/files.h"
#include "base/hash.h"
#include "media/model/gltf.h"
#include "media/model/posing.h"
#include "support/gltf_of.h"
#include "support/source_dir.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result<Model> read(std::string_view bytes) {
    return read_gltf(bytes, [](std::string_view) -> Result<std::string_view> { return Problem{"no such file"}; });
}

std::string fault_in(std::string_view bytes) {
    const Result<Model> model = read(bytes);
    return model ? "none" : model.problem().message;
}

std::string mesh_with(const std::string& primitive, const std::string& nodes = R"({"mesh": 0})") {
    return R"("nodes": [)" + nodes + R"(], "meshes": [{"primitives": [{)" + primitive + "}]}]";
}

Vec3 vertex_at(const Model& model, std::size_t index, const std::vector<ClipSample>& samples) {
    return posed_points(model, posed_nodes(model, samples)).at(index);
}

void expect_near(Vec3 actual, Vec3 expected) {
    EXPECT_LT(length(actual - expected), 1e-6) << actual.x << ' ' << actual.y << ' ' << actual.z;
}

TEST(Gltf, StripsAndFansBecomeTrianglesThatFaceOneWayAndGetNormals) {
    const GltfOf fan = GltfOf().add("VEC3", 4, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
    for (const std::string& file :
         {square_gltf().with(square_mesh), fan.with(mesh_with(R"("attributes": {"POSITION": 0}, "mode": 6)"))}) {
        const Result<Model> model = read(file);
        ASSERT_TRUE(model) << model.problem().message;
        EXPECT_EQ(model->geometries.at(0).indices.size(), 6U);
        for (const GeometryVertex& vertex : model->geometries[0].vertices) {
            expect_near(to_doubles(vertex.normal), {0, 0, 1});
        }
    }
}

TEST(Gltf, ANodeScalesTurnsAndMovesWhatIsBelowItAndOnlyTheDefaultSceneShows) {
    const Result<Model> model =
        read(square_gltf().with(mesh_with(R"("attributes": {"POSITION": 0}, "mode": 5)",
                                          R"({"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 1,0,0,1]}, {"mesh": 0},
                     {"children": [0], "scale": [2, 1, 1], "rotation": [0, 0, 0.70710678, 0.70710678], "translation": [0, 0, 5]})") +
                                R"(, "scene": 1, "scenes": [{"nodes": [1]}, {"nodes": [2]}])"));
    ASSERT_TRUE(model) << model.problem().message;
    // x from 1 to 2 is doubled, and a quarter turn lays it along y.
    expect_near(model->bounds.min, {-1, 2, 5});
    expect_near(model->bounds.max, {0, 4, 5});
}

TEST(Gltf, SparseValuesReplaceThoseOfAnAccessor) {
    const auto file = [](std::uint8_t index) {
        return GltfOf()
            .add(
                "VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0},
                R"(, "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}})")
            .add<std::uint8_t>("SCALAR", 1, {index})
            .add("VEC3", 1, {0, 7, 0})
            .with(mesh_with(R"("attributes": {"POSITION": 0})"));
    };
    expect_near(read(file(2))->bounds.max, {1, 7, 0});
    EXPECT_THAT(fault_in(file(3)), HasSubstr("replace an item that is not there"));
}

TEST(Gltf, KeysAreSteppedMixedOrFollowTheirTangents) {
    const auto x_at = [](const char* interpolation, const std::vector<float>& values, double seconds) {
        const Result<Model> model =
            read(square_gltf()
                     .add("SCALAR", 2, {1, 3})
                     .add("VEC3", values.size() / 3, values)
                     .with(fmt::format(
                         R"({}, "animations": [{{"samplers": [{{"input": 1, "output": 2, "interpolation": "{}"}}],
                           "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "translation"}}}}]}}])",
                         square_mesh, interpolation)));
        return vertex_at(*model, 0, {{model->find_clip("0"), seconds}}).x;
    };
    const std::vector<float> two = {2, 0, 0, 6, 0, 0};
    EXPECT_EQ(x_at("STEP", two, 2.9), 2);
    EXPECT_EQ(x_at("STEP", two, 3), 6);
    EXPECT_EQ(x_at("LINEAR", two, 0), 2);
    EXPECT_EQ(x_at("LINEAR", two, 1.5), 3);
    EXPECT_EQ(x_at("LINEAR", two, 9), 6);
    // The values and slopes of t³, which a cubic follows exactly.
    EXPECT_DOUBLE_EQ(x_at("CUBICSPLINE", {0, 0, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 0, 0, 0}, 2.5),
                     2.5 * 2.5 * 2.5);
}

TEST(Gltf, ClipsMixByTheirWeightsAndTheRestPoseHasWhatIsLeft) {
    const Model model = *read(moving_square());
    expect_near(vertex_at(model, 0, {{model.find_clip("Slide"), 1, 0.25}, {model.find_clip("1"), 1, 0.75}}),
                {0.25, 0.75, 0});
    expect_near(vertex_at(model, 0, {{model.find_clip("Slide"), 1, 0.25}}), {0.25, 0, 0});
    EXPECT_EQ(model.find_clip("2"), nullptr);
    EXPECT_EQ(model.clip_objection("Run"), R"(the model has no clip "Run"; expected "Slide" or "Rise")");
}

TEST(Gltf, ATurnGoesTheShortWayAtAnEvenPace) {
    const Affine3 turn = turned_towards(Versor::of({0, 350, 0}), Versor::of({0, 110, 0}), 0.25).place({}, {1, 1, 1});
    expect_near(turn.rotation(), {0, 20, 0});
    expect_near(Versor::of({10, 20, 30}).place({}, {1, 1, 1}).rotation(), {10, 20, 30});
}

TEST(Gltf, ASkinnedVertexFollowsItsJointsAndNotItsNode) {
    const auto file = [](std::uint8_t joint) {
        return GltfOf()
            .add("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0})
            .add<std::uint8_t>("VEC4", 3, {0, joint, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
            .add("VEC4", 3, {0.75F, 0.25F, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
            .with(mesh_with(R"("attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2})",
                            R"({"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {}, {"translation": [0, 0, 8]})") +
                  R"(, "skins": [{"joints": [1, 2]}])");
    };
    expect_near(vertex_at(*read(file(1)), 0, {}), {0, 0, 2});
    EXPECT_EQ(fault_in(file(2)), "mesh 0 names joint 2, and its skin has only 2");
}

TEST(Gltf, WhatIsNotSupportedIsNamed) {
    EXPECT_THAT(fault_in(square_gltf().with(R"("extensionsRequired": ["KHR_draco_mesh_compression"])")),
                HasSubstr("needs the extension KHR_draco_mesh_compression"));
    EXPECT_THAT(read(square_gltf().with(mesh_with(R"("attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}])") +
                                        R"(, "extensionsUsed": ["KHR_lights_punctual"])"))
                    ->omissions,
                ElementsAre(HasSubstr("KHR_lights_punctual"), HasSubstr("morph targets")));
}

TEST(Gltf, DamageIsAnErrorThatSaysWhere) {
    EXPECT_EQ(fault_in(square_gltf()
                           .add<std::uint8_t>("SCALAR", 3, {0, 1, 4})
                           .with(mesh_with(R"("attributes": {"POSITION": 0}, "indices": 1)"))),
              "mesh 0 names vertex 4, and has only 4");
    EXPECT_EQ(fault_in(GltfOf().add("VEC3", 5, {0, 0, 0}).with(square_mesh)),
              "positions of mesh 0 reach outside their buffer view");
    EXPECT_THAT(fault_in(GltfOf().add("VEC3", 2'000'000'000, {0, 0, 0}).with(square_mesh)), HasSubstr("too large"));
    EXPECT_THAT(fault_in(square_gltf().with(R"("nodes": [{"children": [1]}, {"children": [0]}])")),
                HasSubstr("circle"));
    EXPECT_THAT(fault_in(square_gltf().with(R"("nodes": [{"mesh": 3}])")), HasSubstr("an index names nothing"));
    EXPECT_EQ(fault_in(square_gltf().with(square_mesh, "gone.bin")), "buffer 0: no such file");
    EXPECT_EQ(read("{\n\"asset\": \n[}").problem().line, 3);
}

TEST(Gltf, AFileWithRandomDamageIsRefusedOrCanBePosed) {
    std::vector<std::string> files = {moving_square()};
    for (const char* name : {"RiggedSimple/glTF-Binary/RiggedSimple.glb", "BoxTextured/glTF-Binary/BoxTextured.glb",
                             "SimpleSparseAccessor/glTF-Embedded/SimpleSparseAccessor.gltf"}) {
        if (const Result<std::string> sample = read_file(samples_dir() / "gltf" / name)) {
            files.push_back(*sample);
        }
    }
    Random random{1};
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.fraction() * static_cast<double>(count));
    };
    for (const std::string& file : files) {
        int refused = 0;
        constexpr int rounds = 1500;
        for (int round = 0; round < rounds; ++round) {
            std::string damaged = file;
            // Digits leave it JSON, and so reach deepest.
            const std::size_t at = std::min(damaged.find_first_of("0123456789", below(file.size())), file.size() - 1);
            damaged[round % 4 == 0 ? below(file.size()) : at] =
                round % 4 == 0 ? static_cast<char>(below(128)) : "0123456789-e"[below(12)];
            const Result<Model> model = read(damaged);
            refused += model ? 0 : 1;
            for (std::size_t clip = 0; model && clip < model->clips.size(); ++clip) {
                const ClipSample sample{&model->clips[clip], 0.4};
                EXPECT_EQ(posed_nodes(*model, {&sample, 1}).size(), model->nodes.size());
            }
        }
        EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(rounds)));
    }
}

} // namespace
} // namespace pinwheel
