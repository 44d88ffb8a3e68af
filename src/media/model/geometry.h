#pragma once

#include "base/affine3.h"
#include "base/color.h"

#include <array>
#include <cstdint>
#include <vector>

namespace pinwheel {

using Float3 = std::array<float, 3>;

constexpr Float3 to_floats(Vec3 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}
constexpr Vec3 to_doubles(const Float3& floats) {
    return {floats[0], floats[1], floats[2]};
}

/// The vertex shader reads these bytes as they are.
struct GeometryVertex {
    Float3 position{};
    Float3 normal{};
    /// From the picture's top left.
    std::array<float, 2> uv{};
    Color color{};
    /// Under a skin: which of its joints move it, and how much. The weights add up to 1.
    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{};
};

/// Triangles, which go anticlockwise as seen from outside.
struct Geometry {
    std::vector<GeometryVertex> vertices;
    std::vector<std::uint32_t> indices;
    Box3 bounds{};

    /// Sets `bounds`. There must be a vertex.
    void measure() {
        bounds = Box3::around(to_doubles(vertices.front().position), {});
        for (const GeometryVertex& vertex : vertices) {
            bounds = bounds.joined(Box3::around(to_doubles(vertex.position), {}));
        }
    }
};

} // namespace pinwheel
