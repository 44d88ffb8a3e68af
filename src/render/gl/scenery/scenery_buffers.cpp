#include "render/gl/scenery/scenery_buffers.h"

#include <cstddef>

namespace pinwheel {
namespace {

struct Attribute {
    GLint count;
    GLenum type;
    std::size_t offset;
};

constexpr Attribute vertex_attributes[] = {{3, GL_FLOAT, offsetof(GeometryVertex, position)},
                                           {3, GL_FLOAT, offsetof(GeometryVertex, normal)},
                                           {2, GL_FLOAT, offsetof(GeometryVertex, uv)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(GeometryVertex, color)},
                                           {4, GL_UNSIGNED_SHORT, offsetof(GeometryVertex, joints)},
                                           {4, GL_FLOAT, offsetof(GeometryVertex, weights)}};
constexpr Attribute instance_attributes[] = {{4, GL_FLOAT, 0},
                                             {4, GL_FLOAT, sizeof(Float4)},
                                             {4, GL_FLOAT, 2 * sizeof(Float4)},
                                             {4, GL_UNSIGNED_BYTE, offsetof(SceneryInstance, color)},
                                             {4, GL_FLOAT, offsetof(SceneryInstance, roughness)},
                                             {2, GL_FLOAT, offsetof(SceneryInstance, stretch)}};
constexpr Attribute flat_attributes[] = {{3, GL_FLOAT, offsetof(FlatVertex, position)},
                                         {2, GL_FLOAT, offsetof(FlatVertex, uv)},
                                         {4, GL_FLOAT, offsetof(FlatVertex, limits)},
                                         {4, GL_UNSIGNED_BYTE, offsetof(FlatVertex, color)}};
constexpr auto first_of_instance = static_cast<GLuint>(std::size(vertex_attributes));

/// Into the bound buffer, from its item `first` on.
template <typename Item>
void point(const SceneryGl& gl, std::span<const Attribute> attributes, GLuint location, std::size_t first = 0) {
    for (const auto& [count, type, offset] : attributes) {
        gl.VertexAttribPointer(location++, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, sizeof(Item),
                               reinterpret_cast<const void*>(first * sizeof(Item) + offset));
    }
}

template <typename Item>
void fill(const SceneryGl& gl, GLenum target, const GlObject& buffer, const std::vector<Item>& items, GLenum usage) {
    gl.BindBuffer(target, buffer.name());
    gl.BufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
}

} // namespace

SceneryBuffers::SceneryBuffers(const SceneryGl& gl, const TextureStore& store, TextureUploads& uploads)
    : gl_(gl), store_(store), uploads_(uploads), frame_(gl.GenBuffers, gl.DeleteBuffers),
      instances_(gl.GenBuffers, gl.DeleteBuffers), joints_(gl.GenTextures, gl.DeleteTextures),
      flat_vertices_(gl.GenBuffers, gl.DeleteBuffers), flat_array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      empty_array_(gl.GenVertexArrays, gl.DeleteVertexArrays) {
    gl.BindVertexArray(flat_array_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, flat_vertices_.name());
    point<FlatVertex>(gl, flat_attributes, 0);
    for (GLuint location = 0; location < std::size(flat_attributes); ++location) {
        gl.EnableVertexAttribArray(location);
    }
}

void SceneryBuffers::upload(const DrawList& list) {
    const SceneryList& scenery = *list.scenery();
    std::erase_if(geometries_, [](const auto& entry) { return entry.second.source.expired(); });
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, 0, frame_.name());
    gl_.BufferData(GL_UNIFORM_BUFFER, sizeof scenery.frame, &scenery.frame, GL_STREAM_DRAW);
    fill(gl_, GL_ARRAY_BUFFER, instances_, scenery.instances, GL_STREAM_DRAW);
    if (!scenery.joints.empty()) {
        upload_joints(scenery.joints);
    }
    std::vector<FlatVertex> with_lines = list.lines().empty() ? std::vector<FlatVertex>() : scenery.flat_vertices;
    for (const auto& [from, to, color] : list.lines()) {
        for (const Vec3 end : {from - scenery.eye, to - scenery.eye}) {
            with_lines.push_back({.position = to_floats(length(end) < 1e12 ? end : Vec3()), .color = color});
        }
    }
    fill(gl_, GL_ARRAY_BUFFER, flat_vertices_, list.lines().empty() ? scenery.flat_vertices : with_lines,
         GL_STREAM_DRAW);
}

void SceneryBuffers::upload_joints(std::vector<FloatPlace> joints) const {
    const std::size_t rows = (joints.size() + joints_in_row - 1) / joints_in_row;
    joints.resize(rows * joints_in_row);
    gl_.ActiveTexture(GL_TEXTURE0 + joints_unit);
    gl_.BindTexture(GL_TEXTURE_2D, joints_.name());
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * joints_in_row, static_cast<GLsizei>(rows), 0, GL_RGBA, GL_FLOAT,
                   joints.data());
    set_sampling(gl_, GL_NEAREST, GL_NEAREST);
}

GLuint SceneryBuffers::sampler_for(TextureSampling sampling) {
    for (const auto& [known, sampler] : samplers_) {
        if (known == sampling) {
            return sampler.name();
        }
    }
    const auto wrap = [](TextureWrap mode) {
        return mode == TextureWrap::repeat  ? GL_REPEAT
               : mode == TextureWrap::clamp ? GL_CLAMP_TO_EDGE
                                            : GL_MIRRORED_REPEAT;
    };
    const GLuint name = samplers_.emplace_back(sampling, GlObject(gl_.GenSamplers, gl_.DeleteSamplers)).second.name();
    gl_.SamplerParameteri(name, GL_TEXTURE_WRAP_S, wrap(sampling.across));
    gl_.SamplerParameteri(name, GL_TEXTURE_WRAP_T, wrap(sampling.down));
    gl_.SamplerParameteri(name, GL_TEXTURE_MAG_FILTER, sampling.is_crisp ? GL_NEAREST : GL_LINEAR);
    gl_.SamplerParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return name;
}

void SceneryBuffers::bind_maps(const Coat& coat, unsigned maps) {
    for (GLuint unit = 0; unit < map_use_count; ++unit) {
        if ((maps >> unit & 1U) == 0) {
            continue;
        }
        const auto& [id, sampling] = coat.maps[unit];
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        uploads_.bind(id);
        const Texture& texture = store_[id];
        if (texture.filter != TextureFilter::smooth &&
            std::exchange(reduced_[id], texture.revision) != texture.revision) {
            gl_.GenerateMipmap(GL_TEXTURE_2D);
        }
        gl_.BindSampler(unit, sampler_for(sampling));
    }
}

void SceneryBuffers::bind_flat(TextureId texture) {
    gl_.ActiveTexture(GL_TEXTURE0);
    gl_.BindSampler(0, 0);
    uploads_.bind(texture);
}

void SceneryBuffers::release_samplers() const {
    for (GLuint unit = 0; unit < map_use_count; ++unit) {
        gl_.BindSampler(unit, 0);
    }
}

const SceneryBuffers::Uploaded& SceneryBuffers::uploaded(const std::shared_ptr<const Geometry>& geometry) {
    if (const auto known = geometries_.find(geometry.get()); known != geometries_.end()) {
        return known->second;
    }
    Uploaded made{geometry,
                  {gl_.GenVertexArrays, gl_.DeleteVertexArrays},
                  {gl_.GenBuffers, gl_.DeleteBuffers},
                  {gl_.GenBuffers, gl_.DeleteBuffers}};
    gl_.BindVertexArray(made.vertex_array.name());
    fill(gl_, GL_ELEMENT_ARRAY_BUFFER, made.indices, geometry->indices, GL_STATIC_DRAW);
    fill(gl_, GL_ARRAY_BUFFER, made.vertices, geometry->vertices, GL_STATIC_DRAW);
    point<GeometryVertex>(gl_, vertex_attributes, 0);
    for (GLuint location = 0; location < first_of_instance + std::size(instance_attributes); ++location) {
        gl_.EnableVertexAttribArray(location);
        gl_.VertexAttribDivisor(location, location < first_of_instance ? 0 : 1);
    }
    return geometries_.emplace(geometry.get(), std::move(made)).first->second;
}

void SceneryBuffers::draw(const SceneryDraw& draw) {
    gl_.BindVertexArray(uploaded(draw.geometry).vertex_array.name());
    // GLES3 cannot begin at another instance than the first.
    gl_.BindBuffer(GL_ARRAY_BUFFER, instances_.name());
    point<SceneryInstance>(gl_, instance_attributes, first_of_instance, draw.first);
    gl_.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(draw.geometry->indices.size()), GL_UNSIGNED_INT,
                              nullptr, static_cast<GLsizei>(draw.count));
}

void SceneryBuffers::draw_flat(GLenum mode, std::size_t first, std::size_t count) const {
    gl_.BindVertexArray(flat_array_.name());
    gl_.DrawArrays(mode, static_cast<GLint>(first), static_cast<GLsizei>(count));
}

void SceneryBuffers::draw_triangle() const {
    gl_.BindVertexArray(empty_array_.name());
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace pinwheel
