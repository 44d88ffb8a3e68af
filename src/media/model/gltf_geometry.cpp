#include "base/trig.h"
#include "media/model/gltf_source.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace pinwheel {
namespace {

const cgltf_accessor* attribute_of(const cgltf_primitive& primitive, cgltf_attribute_type type, int set = 0) {
    for (const cgltf_attribute& attribute : std::span(primitive.attributes, primitive.attributes_count)) {
        if (attribute.type == type && attribute.index == set) {
            return attribute.data;
        }
    }
    return nullptr;
}

/// Reads the attributes of one primitive into its vertices.
struct VertexReader {
    GltfSource& source;
    const cgltf_primitive& primitive;
    const std::string& what;
    std::vector<GeometryVertex>& vertices;

    /// Calls `take(vertex, numbers)` for each, unless there is no such accessor.
    template <typename Take>
    void read(const cgltf_accessor* accessor, std::size_t width, std::string_view noun, Take take) const {
        if (accessor == nullptr) {
            return;
        }
        const std::vector<float> all = source.numbers(accessor, width, fmt::format("{} of {}", noun, what));
        if (all.size() != vertices.size() * width) {
            source.fail(fmt::format("{} has {} positions, but {} {}", what, vertices.size(), accessor->count, noun));
            return;
        }
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            take(vertices[index], &all[index * width]);
        }
    }

    void read_colors() const {
        const cgltf_accessor* colors = attribute_of(primitive, cgltf_attribute_type_color);
        const std::size_t width = colors != nullptr && colors->type == cgltf_type_vec4 ? 4 : 3;
        read(colors, width, "colours", [width](GeometryVertex& vertex, const float* numbers) {
            vertex.color = from_linear(std::span<const float, 3>(numbers, 3), width == 4 ? numbers[3] : 1);
        });
    }

    void read_coordinates() const {
        const cgltf_texture_view* map = leading_map(primitive.material);
        const cgltf_texture_transform shift =
            map != nullptr && map->has_transform != 0 ? map->transform : cgltf_texture_transform{.scale = {1, 1}};
        const int set = shift.has_texcoord != 0 ? shift.texcoord : map != nullptr ? map->texcoord : 0;
        const Vec2 turn{trig::cos(shift.rotation), -trig::sin(shift.rotation)};
        const Affine to_picture{
            turn * shift.scale[0], Vec2{-turn.y, turn.x} * shift.scale[1], {shift.offset[0], shift.offset[1]}};
        read(attribute_of(primitive, cgltf_attribute_type_texcoord, set), 2, "texture coordinates",
             [&](GeometryVertex& vertex, const float* numbers) {
                 const Vec2 uv = to_picture.point({numbers[0], numbers[1]});
                 if (length(uv) < 1e30) {
                     vertex.uv = {static_cast<float>(uv.x), static_cast<float>(uv.y)};
                 }
             });
    }

    void read_skinning() const {
        const cgltf_accessor* joints = attribute_of(primitive, cgltf_attribute_type_joints);
        const cgltf_accessor* weights = attribute_of(primitive, cgltf_attribute_type_weights);
        if (joints == nullptr || weights == nullptr) {
            return;
        }
        read(weights, 4, "weights", [](GeometryVertex& vertex, const float* numbers) {
            std::transform(numbers, numbers + 4, vertex.weights.begin(),
                           [](float weight) { return std::clamp(weight, 0.0F, 1e6F); });
            const float sum = std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0.0F);
            for (float& weight : vertex.weights) {
                weight = sum > 0 ? weight / sum : 0;
            }
            vertex.weights[0] += sum > 0 ? 0.0F : 1.0F;
        });
        read(joints, 4, "joints", [](GeometryVertex& vertex, const float* numbers) {
            for (std::size_t slot = 0; slot < 4; ++slot) {
                // Exporters leave any number in a slot that has no weight.
                vertex.joints[slot] = vertex.weights[slot] > 0
                                          ? static_cast<std::uint16_t>(std::clamp(numbers[slot], 0.0F, 65535.0F))
                                          : std::uint16_t{0};
            }
        });
        if (attribute_of(primitive, cgltf_attribute_type_joints, 1) != nullptr) {
            source.omit("a vertex follows four joints at most; the others are left out");
        }
    }
};

std::vector<std::uint32_t> read_corners(GltfSource& source, const cgltf_primitive& primitive, std::size_t vertex_count,
                                        const std::string& what) {
    std::vector<std::uint32_t> corners;
    if (primitive.indices == nullptr) {
        corners.resize(vertex_count);
        std::iota(corners.begin(), corners.end(), 0U);
        return corners;
    }
    for (const float index : source.numbers(primitive.indices, 1, "indices of " + what)) {
        if (index < 0 || index >= static_cast<float>(vertex_count)) {
            source.fail(fmt::format("{} names vertex {}, and has only {}", what, index, vertex_count));
            return {};
        }
        corners.push_back(static_cast<std::uint32_t>(index));
    }
    return corners;
}

std::vector<std::uint32_t> as_triangles(std::vector<std::uint32_t> corners, cgltf_primitive_type type) {
    if (type == cgltf_primitive_type_triangles) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t first = 0; first + 2 < corners.size(); ++first) {
        const std::size_t odd = first % 2;
        if (type == cgltf_primitive_type_triangle_fan) {
            triangles.insert(triangles.end(), {corners[first + 1], corners[first + 2], corners[0]});
        } else {
            triangles.insert(triangles.end(), {corners[first], corners[first + 1 + odd], corners[first + 2 - odd]});
        }
    }
    return triangles;
}

/// Gives each triangle vertices of its own, with its normal.
void make_facets(Geometry& geometry) {
    std::vector<GeometryVertex> vertices;
    vertices.reserve(geometry.indices.size());
    for (const std::uint32_t index : geometry.indices) {
        vertices.push_back(geometry.vertices[index]);
    }
    for (std::size_t first = 0; first < vertices.size(); first += 3) {
        const auto at = [&](std::size_t corner) { return to_doubles(vertices[first + corner].position); };
        const Float3 normal = to_floats(unit(cross(at(1) - at(0), at(2) - at(0))));
        vertices[first].normal = vertices[first + 1].normal = vertices[first + 2].normal = normal;
    }
    geometry.vertices = std::move(vertices);
    std::iota(geometry.indices.begin(), geometry.indices.end(), 0U);
}

} // namespace

std::optional<Geometry> read_geometry(GltfSource& source, const cgltf_primitive& primitive, const std::string& what) {
    const cgltf_primitive_type type = primitive.type;
    const cgltf_accessor* positions = attribute_of(primitive, cgltf_attribute_type_position);
    if (positions == nullptr ||
        (type != cgltf_primitive_type_triangles && type != cgltf_primitive_type_triangle_strip &&
         type != cgltf_primitive_type_triangle_fan)) {
        source.omit(what + " has points or lines, or no positions; only triangles are drawn");
        return std::nullopt;
    }
    if (primitive.targets_count > 0) {
        source.omit("morph targets are not supported, and are left out");
    }
    constexpr std::uint64_t a_vertex = sizeof(GeometryVertex) / sizeof(float);
    if (!source.afford(std::min<std::uint64_t>(positions->count, 1U << 30) * a_vertex)) {
        return std::nullopt;
    }
    Geometry geometry;
    geometry.vertices.resize(positions->count);
    const VertexReader reader{source, primitive, what, geometry.vertices};
    const cgltf_accessor* normals = attribute_of(primitive, cgltf_attribute_type_normal);
    reader.read(positions, 3, "positions",
                [](GeometryVertex& vertex, const float* numbers) { std::copy_n(numbers, 3, vertex.position.begin()); });
    reader.read(normals, 3, "normals",
                [](GeometryVertex& vertex, const float* numbers) { std::copy_n(numbers, 3, vertex.normal.begin()); });
    reader.read_colors();
    reader.read_coordinates();
    reader.read_skinning();
    geometry.indices = as_triangles(read_corners(source, primitive, geometry.vertices.size(), what), type);
    if (!source.afford(geometry.indices.size() * (normals != nullptr ? 1 : a_vertex)) || geometry.indices.empty()) {
        return std::nullopt;
    }
    if (normals == nullptr) {
        make_facets(geometry);
    }
    geometry.measure();
    return geometry;
}

} // namespace pinwheel
