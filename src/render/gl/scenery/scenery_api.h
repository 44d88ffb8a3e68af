// The GL functions that only 3D calls. They too are in both OpenGL ES 3.0 and OpenGL 3.3.
#pragma once

#include "render/gl/api.h"

// clang-format off
#define PINWHEEL_SCENERY_FUNCTIONS(X) \
    X(BindBufferBase) X(BindRenderbuffer) X(BindSampler) X(BlitFramebuffer) X(DeleteRenderbuffers) X(DeleteSamplers) \
    X(DepthFunc) X(DepthMask) X(DrawArrays) X(DrawBuffers) X(DrawElementsInstanced) X(EnableVertexAttribArray) \
    X(FramebufferRenderbuffer) X(FrontFace) X(GenRenderbuffers) X(GenSamplers) X(PolygonOffset) \
    X(ReadBuffer) X(RenderbufferStorageMultisample) X(SamplerParameteri) X(Uniform4fv) \
    X(VertexAttribDivisor) X(VertexAttribPointer)
// clang-format on

namespace pinwheel {

struct SceneryGl : GlApi {
#define PINWHEEL_GL_DECLARE(name) decltype(&gl##name) name = nullptr;
    PINWHEEL_SCENERY_FUNCTIONS(PINWHEEL_GL_DECLARE) // NOLINT(readability-identifier-naming): GL's own names
#undef PINWHEEL_GL_DECLARE
};

/// A coat's maps are on the units before these.
constexpr GLuint shadow_unit = 5;
constexpr GLuint joints_unit = 6;
/// In the texture that holds them, three texels each.
constexpr int joints_in_row = 256;

} // namespace pinwheel
