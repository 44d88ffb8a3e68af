// The GL functions that we call. All are in both OpenGL ES 3.0 and OpenGL 3.3.
#pragma once

#include "base/result.h"
#include "render/gl/renderer.h"

#include <GLES3/gl3.h>

#include <utility>

// clang-format off
#define PINWHEEL_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindTexture) X(BindVertexArray) \
    X(BlendFuncSeparate) \
    X(BufferData) X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram) X(CreateShader) \
    X(DeleteBuffers) X(DeleteFramebuffers) X(DeleteProgram) X(DeleteShader) X(DeleteTextures) X(DeleteVertexArrays) \
    X(Disable) X(DrawElements) X(Enable) X(FramebufferTexture2D) X(GenBuffers) X(GenFramebuffers) X(GenTextures) \
    X(GenVertexArrays) X(GenerateMipmap) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) \
    X(GetString) X(GetUniformLocation) X(LinkProgram) X(ReadPixels) X(Scissor) X(ShaderSource) X(TexImage2D) \
    X(TexParameteri) X(TexSubImage2D) X(Uniform1i) X(Uniform1iv) X(Uniform3fv) X(Uniform4f) X(UseProgram) X(Viewport)
// clang-format on

namespace pinwheel {

struct GlApi {
#define PINWHEEL_GL_DECLARE(name) decltype(&gl##name) name = nullptr;
    PINWHEEL_GL_FUNCTIONS(PINWHEEL_GL_DECLARE) // NOLINT(readability-identifier-naming): GL's own names
#undef PINWHEEL_GL_DECLARE

    bool is_es = true;
    int max_texture_side = 0;
};

Result<GlApi> load_gl_api(GlLoader loader);

/// Owns a texture, buffer, framebuffer or vertex array.
class GlObject {
public:
    GlObject(decltype(&glGenTextures) generate, decltype(&glDeleteTextures) destroy) : destroy_(destroy) {
        generate(1, &name_);
    }
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)), destroy_(other.destroy_) {}
    ~GlObject() { destroy_(1, &name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
    decltype(&glDeleteTextures) destroy_;
};

/// For the bound texture. Its edges are clamped.
void set_sampling(const GlApi& gl, GLint when_reduced, GLint when_enlarged);

/// Both sources follow the version, the precision and `first_lines`. The caller deletes the program.
Result<GLuint> link_program(const GlApi& gl, const std::string& first_lines, const char* vertex, const char* fragment);

/// For colours that come with their alpha multiplied in.
void set_blend(const GlApi& gl, Blend blend);

} // namespace pinwheel
