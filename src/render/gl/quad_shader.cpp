#include "render/gl/quad_shader.h"

#include "render/gl/quad_buffer.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr const char* vertex_source = R"(
uniform highp usampler2D quads;
uniform vec4 to_clip;
flat out vec4 tint;
#if TEXTURES > 0
// By slot: the texture's size, and 1 if it is filtered.
uniform vec3 sheets[TEXTURES + 1];
out vec2 uv;
flat out vec4 uv_limits;
flat out vec2 slot_and_level;
#endif

// A sprite often sits at exactly half a pixel. Every pixel's centre is then on an edge between texels, and rounding
// errors would pick the side. Moving all quads a little settles it the same way everywhere.
const vec2 nudge = vec2(-1.0 / 64.0);

uvec4 read_quad(int part) {
    int quad = gl_VertexID / 4;
    return texelFetch(quads, ivec2(quad % QUADS_IN_ROW * 3 + part, quad / QUADS_IN_ROW), 0);
}

void main() {
    vec4 top = uintBitsToFloat(read_quad(0));
    vec4 bottom = uintBitsToFloat(read_quad(1));
    uvec4 rest = read_quad(2);

    bool is_right = (gl_VertexID & 1) != 0;
    bool is_bottom = (gl_VertexID & 2) != 0;
    vec4 edge = is_bottom ? bottom : top;
    gl_Position = vec4(((is_right ? edge.zw : edge.xy) + nudge) * to_clip.xy + to_clip.zw, 0.0, 1.0);

    vec4 color = vec4((rest.zzzz >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;
    tint = vec4(color.rgb * color.a, color.a);

#if TEXTURES > 0
    vec3 sheet = sheets[rest.w];
    vec4 source = vec4((rest.xxyy >> uvec4(0, 16, 0, 16)) & 0xffffu);
    if (source.z * source.w == 0.0) {
        source = vec4(0.0, 0.0, sheet.xy);
    }
    mat2 sides = mat2(top.zw - top.xy, bottom.xy - top.xy);
    // Filtering would turn the nudge into blur, so there the picture stays where it was.
    vec2 corner = vec2(is_right, is_bottom) + (sheet.z > 0.0 ? inverse(sides) * nudge : vec2(0.0));
    uv = (source.xy + corner * source.zw) / sheet.xy;
    // Between the centres of the source's outermost texels, no filter reaches a neighbour.
    uv_limits = vec4(source.xy + 0.5, source.xy + source.zw - 0.5) / sheet.xyxy;
    // The reduced copies mix a sheet's frames, so only a whole texture may use them.
    float reduction = min(source.z / length(sides[0]), source.w / length(sides[1]));
    slot_and_level = vec2(rest.w, source.zw == sheet.xy ? max(log2(reduction), 0.0) : 0.0);
#endif
}
)";

constexpr const char* fragment_source = R"(
flat in vec4 tint;
out vec4 pixel;
#if TEXTURES > 0
uniform sampler2D textures[TEXTURES];
in vec2 uv;
flat in vec4 uv_limits;
flat in vec2 slot_and_level;
#endif

// Only a constant may index the samplers.
#define SAMPLE(i) if (slot_and_level.x == float(i + 1)) pixel *= textureLod(textures[i], inside, slot_and_level.y);

void main() {
    pixel = tint;
#if TEXTURES > 0
    vec2 inside = clamp(uv, uv_limits.xy, uv_limits.zw);
    SAMPLE_ALL
#endif
}
)";

std::string preamble(std::size_t texture_count) {
    std::string samples;
    for (std::size_t i = 0; i < texture_count; ++i) {
        samples += fmt::format(" SAMPLE({})", i);
    }
    return fmt::format("#define QUADS_IN_ROW {}\n#define TEXTURES {}\n#define SAMPLE_ALL{}\n", QuadBuffer::quads_in_row,
                       texture_count, samples);
}

} // namespace

QuadShader::~QuadShader() {
    for (const Variant& variant : variants_) {
        gl_.DeleteProgram(variant.program);
    }
}

Status QuadShader::use(const Batch& batch, const TextureStore& store, PixelSize target, RowOrder rows) {
    Variant& variant = variants_[batch.texture_count];
    if (variant.program == 0) {
        const auto compiled = compile(batch.texture_count);
        if (!compiled) {
            return compiled.problem();
        }
        variant = *compiled;
    }
    gl_.UseProgram(variant.program);

    const float down = rows == RowOrder::top_first ? 1 : -1;
    gl_.Uniform4f(variant.to_clip, 2 / static_cast<float>(target.width), 2 * down / static_cast<float>(target.height),
                  -1, -down);

    std::array<std::array<float, 3>, Batch::max_textures + 1> sheets{{{1, 1, 0}}};
    for (std::size_t i = 0; i < batch.texture_count; ++i) {
        const Texture& texture = store[batch.textures[i]];
        sheets[i + 1] = {static_cast<float>(texture.image.width), static_cast<float>(texture.image.height),
                         texture.filter == TextureFilter::pixel ? 0.0F : 1.0F};
    }
    gl_.Uniform3fv(variant.sheets, static_cast<GLsizei>(batch.texture_count + 1), sheets[0].data());
    return {};
}

Result<QuadShader::Variant> QuadShader::compile(std::size_t texture_count) const {
    const Result<GLuint> linked = link_program(gl_, preamble(texture_count), vertex_source, fragment_source);
    if (!linked) {
        return linked.problem();
    }
    const GLuint program = *linked;
    constexpr GLint units[] = {0, 1, 2, 3};
    static_assert(std::size(units) == Batch::max_textures);
    gl_.UseProgram(program);
    gl_.Uniform1i(gl_.GetUniformLocation(program, "quads"), QuadBuffer::texture_unit);
    gl_.Uniform1iv(gl_.GetUniformLocation(program, "textures"), static_cast<GLsizei>(texture_count), units);
    return Variant{program, gl_.GetUniformLocation(program, "to_clip"), gl_.GetUniformLocation(program, "sheets")};
}

} // namespace pinwheel
