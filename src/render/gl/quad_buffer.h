// Quads reach the GPU as a texture, in which the vertex shader looks up its own. That copies each quad once, as it is.
// Vertex arrays would need four copies, and software drivers take instances one at a time.
#pragma once

#include "render/gl/api.h"

namespace pinwheel {

class QuadBuffer {
public:
    /// The texture stays within the 2048 texels a side that every driver allows.
    static constexpr std::size_t quads_in_row = 512;
    static constexpr std::size_t max_quads = quads_in_row * 2048;
    /// The units before it are for the batch's textures.
    static constexpr int texture_unit = Batch::max_textures;

    explicit QuadBuffer(const GlApi& gl);

    /// Takes up to `max_quads`, and stays bound for `draw`.
    void upload(std::span<const Quad> quads);
    void draw(std::size_t first, std::size_t count) const;

private:
    void grow(std::size_t quad_count);

    const GlApi& gl_;
    GlObject texture_;
    GlObject vertex_array_;
    GlObject indices_;
    std::size_t capacity_ = 0;
};

} // namespace pinwheel
