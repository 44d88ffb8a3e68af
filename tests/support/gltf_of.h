// Small glTF files written out in a test.
#pragma once

#include "base/base64.h"

#include <fmt/core.h>

#include <string>
#include <vector>

namespace pinwheel {

/// Each accessor has a buffer view of the same number.
class GltfOf {
public:
    /// `type` is such as `VEC3`. Bytes are unsigned.
    template <typename Number = float>
    GltfOf& add(const char* type, std::size_t count, const std::vector<Number>& numbers, const std::string& more = "") {
        const char* comma = count_ > 0 ? "," : "";
        views_ += fmt::format(R"({}{{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", comma, buffer.size(),
                              numbers.size() * sizeof(Number));
        accessors_ += fmt::format(R"({}{{"bufferView": {}, "componentType": {}, "type": "{}", "count": {}{}}})", comma,
                                  count_++, sizeof(Number) == 1 ? 5121 : 5126, type, count, more);
        buffer.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return *this;
    }

    /// `rest` is the other members of the file. With no `uri`, the buffer is in it.
    std::string with(const std::string& rest, const std::string& uri = "") const {
        return fmt::format(R"({{"asset": {{"version": "2.0"}}, "buffers": [{{"byteLength": {}, "uri": "{}"}}],
                               "bufferViews": [{}], "accessors": [{}], {}}})",
                           buffer.size(),
                           uri.empty() ? "data:application/octet-stream;base64," + to_base64(buffer) : uri, views_,
                           accessors_, rest);
    }

    std::string buffer;

private:
    int count_ = 0;
    std::string views_;
    std::string accessors_;
};

/// Accessor 0 is a square from 0 to 1 that faces +z, as a strip.
inline GltfOf square_gltf() {
    return GltfOf().add("VEC3", 4, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
}
constexpr const char* square_mesh =
    R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}])";

/// The square, with clips of a second that move it by 1: Slide along x, and Rise along y.
inline std::string moving_square() {
    const auto clip = [](const char* name, int values) {
        return fmt::format(R"({{"name": "{}", "samplers": [{{"input": 1, "output": {}}}],
                                "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "translation"}}}}]}})",
                           name, values);
    };
    return square_gltf()
        .add("SCALAR", 2, {0, 1})
        .add("VEC3", 2, {0, 0, 0, 1, 0, 0})
        .add("VEC3", 2, {0, 0, 0, 0, 1, 0})
        .with(fmt::format(R"({}, "animations": [{}, {}])", square_mesh, clip("Slide", 2), clip("Rise", 3)));
}

} // namespace pinwheel
