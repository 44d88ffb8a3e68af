#include "render/gl/quad_buffer.h"

#include <bit>

namespace pinwheel {
namespace {

constexpr std::size_t texels_in_quad = 3;
static_assert(sizeof(Quad) == texels_in_quad * 4 * sizeof(GLuint));

constexpr GLuint two_triangles[] = {0, 1, 2, 2, 1, 3};
constexpr std::size_t indices_in_quad = std::size(two_triangles);

} // namespace

QuadBuffer::QuadBuffer(const GlApi& gl)
    : gl_(gl), texture_(gl.GenTextures, gl.DeleteTextures), vertex_array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      indices_(gl.GenBuffers, gl.DeleteBuffers) {}

void QuadBuffer::upload(std::span<const Quad> quads) {
    PINWHEEL_ASSERT(quads.size() <= max_quads);
    gl_.ActiveTexture(GL_TEXTURE0 + texture_unit);
    gl_.BindTexture(GL_TEXTURE_2D, texture_.name());
    gl_.BindVertexArray(vertex_array_.name());
    if (quads.size() > capacity_) {
        grow(quads.size());
    }

    const auto copy = [&](std::size_t first_row, std::size_t columns, std::size_t rows) {
        if (columns > 0 && rows > 0) {
            gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(first_row),
                              static_cast<GLsizei>(columns * texels_in_quad), static_cast<GLsizei>(rows),
                              GL_RGBA_INTEGER, GL_UNSIGNED_INT, &quads[first_row * quads_in_row]);
        }
    };
    const std::size_t full_rows = quads.size() / quads_in_row;
    copy(0, quads_in_row, full_rows);
    copy(full_rows, quads.size() % quads_in_row, 1);
}

void QuadBuffer::draw(std::size_t first, std::size_t count) const {
    gl_.DrawElements(GL_TRIANGLES, static_cast<GLsizei>(count * indices_in_quad), GL_UNSIGNED_INT,
                     reinterpret_cast<const void*>(first * sizeof two_triangles));
}

void QuadBuffer::grow(std::size_t quad_count) {
    capacity_ = std::max(std::bit_ceil(quad_count), quads_in_row);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, quads_in_row * texels_in_quad,
                   static_cast<GLsizei>(capacity_ / quads_in_row), 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr);
    set_sampling(gl_, GL_NEAREST, GL_NEAREST);

    std::vector<GLuint> indices;
    indices.reserve(capacity_ * indices_in_quad);
    for (GLuint quad = 0; quad < capacity_; ++quad) {
        for (const GLuint corner : two_triangles) {
            indices.push_back(quad * 4 + corner);
        }
    }
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    gl_.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)), indices.data(),
                   GL_STATIC_DRAW);
}

} // namespace pinwheel
