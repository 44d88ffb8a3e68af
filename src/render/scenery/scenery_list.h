// One picture of a 3D scene as plain data. Places are along the world's axes and count from the eye, which is
// subtracted in doubles, so that nothing trembles far from the origin.
#pragma once

#include "media/model/model.h"
#include "model/schema/types.h"
#include "render/texture_id.h"

#include <memory>

namespace pinwheel {

using Float4 = std::array<float, 4>;
/// An `Affine3`, row by row.
using FloatPlace = std::array<Float4, 3>;

constexpr Float4 to_floats(Vec3 vector, double fourth) {
    const Float3 three = to_floats(vector);
    return {three[0], three[1], three[2], static_cast<float>(fourth)};
}

constexpr FloatPlace to_rows(const Affine3& place) {
    const auto& [x, y, z, origin] = place;
    return {to_floats({x.x, y.x, z.x}, origin.x), to_floats({x.y, y.y, z.y}, origin.y),
            to_floats({x.z, y.z, z.z}, origin.z)};
}

/// The shaders take a colour's square for its light, and the root on the way back. So what is fully lit is exactly
/// itself.
constexpr Vec3 light_of(Color color) {
    return Vec3{1.0 * color.r * color.r, 1.0 * color.g * color.g, 1.0 * color.b * color.b} / (255 * 255);
}

/// The sun has a sharp shadow map for what is near, and a coarse one for what is far.
constexpr std::size_t shadow_count = 2;
constexpr int shadow_side = 1536;
constexpr std::size_t max_lamps = 32;

/// What every shader is told. They read these bytes as they are.
struct SceneryFrame {
    /// The eye's axes. The first two end in what takes a slope along them to the edge of the view.
    Float4 right, up, back;
    /// Where the eye is in a pattern that repeats, and the seconds of another.
    Float4 eye_and_seconds;
    /// The way to the sun, and how bright the stars are.
    Float4 sun_and_stars;
    /// The way to the sun or the moon, whichever lights the scene, and its light.
    Float4 to_light, light;
    /// What comes from all around.
    Float4 light_above, light_below;
    /// These are colours, and no light. The first ends in 1 if there is a sky, and the last in its density.
    Float4 zenith, horizon, fog;
    /// Into cubes from -1 to 1.
    std::array<FloatPlace, shadow_count> to_shadow;
    /// The metres that a texel of each takes, the number of lamps, and 1 under water.
    Float4 texels_and_counts;
    /// Each one's place and range, and its light.
    std::array<Float4, 2 * max_lamps> lamps;
};

/// The vertex shader reads these bytes as they are.
struct SceneryInstance {
    FloatPlace place;
    Color color;
    float roughness = 1;
    float metallic = 0;
    float glow = 0;
    float texture_size = 0;
    /// How far the two ends of a capsule are moved out, before it is placed.
    float stretch = 0;
    float first_joint = 0;
};

enum class CoatKind : std::uint8_t { primitive, model, skinned, terrain, ground, water };

struct CoatMap {
    TextureId texture = TextureId::none;
    TextureSampling sampling{};

    bool operator==(const CoatMap&) const = default;
};

/// What the instances of one drawing share.
struct Coat {
    CoatKind kind = CoatKind::primitive;
    bool is_two_sided = false;
    bool is_mirrored = false;
    bool is_unlit = false;
    AlphaMode alpha = AlphaMode::opaque;
    std::array<CoatMap, map_use_count> maps{};
    /// The emission and the alpha's cutoff; then the strengths of the normals and the occlusion. For a terrain, its
    /// low, middle, high and rock colours, which end in its height, those of the next two, and the rock's cosine.
    std::array<Float4, 4> numbers{};

    bool operator==(const Coat&) const = default;
};

/// The vertex shader reads these bytes as they are.
struct FlatVertex {
    Float3 position;
    std::array<float, 2> uv;
    /// The least and the most that `uv` may be.
    Float4 limits;
    Color color;
};

/// One call: instances of some triangles, or else a run of flat vertices.
struct SceneryDraw {
    std::shared_ptr<const Geometry> geometry;
    /// Of flat vertices, only the first map counts.
    Coat coat;
    std::uint32_t first;
    std::uint32_t count;
    Blend blend = Blend::normal;
};

struct SceneryList {
    /// In the world.
    Vec3 eye;
    SceneryFrame frame{};
    bool has_sky = false;
    bool is_lit = false;
    bool has_shadows = false;

    std::vector<SceneryInstance> instances;
    std::vector<FloatPlace> joints;
    /// Three to a triangle.
    std::vector<FlatVertex> flat_vertices;

    std::array<std::vector<SceneryDraw>, shadow_count> casters;
    std::vector<SceneryDraw> solids;
    /// What can be seen through, from the back to the front.
    std::vector<SceneryDraw> veils;

    /// For all skeletons together.
    std::size_t clips_sampled = 0;
};

} // namespace pinwheel
