// What a glTF file shows, as plain data in which every index is good and every number finite.
#pragma once

#include "base/result.h"
#include "media/model/geometry.h"
#include "media/model/versor.h"

#include <optional>
#include <string>

namespace pinwheel {

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

struct TextureSampling {
    TextureWrap across = TextureWrap::repeat;
    TextureWrap down = TextureWrap::repeat;
    /// Enlarged, each texel stays a square.
    bool is_crisp = false;

    bool operator==(const TextureSampling&) const = default;
};

struct ModelMap {
    /// One of the model's `images`, or none.
    int image = -1;
    TextureSampling sampling{};
};

/// What a material's pictures are for. That of the finish has roughness in its green, and metal in its blue.
enum class MapUse : std::uint8_t { color, finish, emission, normal, occlusion };
constexpr std::size_t map_use_count = 5;

enum class AlphaMode : std::uint8_t { opaque, mask, blend };

/// The defaults are for triangles that name none.
struct ModelMaterial {
    Color color{};
    float roughness = 0.7F;
    float metallic = 0;
    /// Linear.
    Float3 emission{};
    AlphaMode alpha = AlphaMode::opaque;
    float cutoff = 0.5F;
    float normal_scale = 1;
    float occlusion = 1;
    bool is_two_sided = false;
    bool is_unlit = false;
    std::array<ModelMap, map_use_count> maps{};
};

struct NodePlace {
    Vec3 position{};
    Versor turn{};
    Vec3 scale{1, 1, 1};
};

struct ModelNode {
    /// An earlier one, or none.
    int parent = -1;
    NodePlace rest{};
    /// In place of that, for one that no clip moves.
    std::optional<Affine3> fixed{};
};

struct ModelSkin {
    /// Nodes, and for each what takes a vertex into its space.
    std::vector<std::uint32_t> joints;
    std::vector<Affine3> from_bind;
};

/// Triangles of one material, where the default scene has them.
struct ModelPart {
    std::uint32_t geometry;
    std::uint32_t material;
    std::uint32_t node;
    /// With one, its joints place the vertices and `node` does not.
    int skin = -1;
};

struct ModelChannel {
    enum class Target : std::uint8_t { position, turn, scale };
    enum class Curve : std::uint8_t { step, linear, cubic };

    std::uint32_t node;
    Target target;
    Curve curve;
    /// At least one. They never fall.
    std::vector<float> times;
    /// Four numbers to a turn, else three. A cubic key has a tangent before and after its value.
    std::vector<float> values;
};

struct ModelClip {
    std::string name;
    double seconds = 0;
    std::vector<ModelChannel> channels{};
};

struct Model {
    std::vector<ModelNode> nodes;
    std::vector<Geometry> geometries;
    std::vector<ModelMaterial> materials;
    std::vector<ModelPart> parts;
    std::vector<ModelSkin> skins;
    std::vector<ModelClip> clips;
    /// The bytes of their files; empty for one that no material uses.
    std::vector<std::string> images;
    /// Around its vertices at rest.
    Box3 bounds{};
    /// What the file has, and is left out here.
    std::vector<std::string> omissions;

    /// By its name, or else by its number from 0. Null if there is no such clip.
    const ModelClip* find_clip(std::string_view name) const;
    /// Why that gave null, with the clips that there are.
    std::string clip_objection(std::string_view name) const;
};

} // namespace pinwheel
