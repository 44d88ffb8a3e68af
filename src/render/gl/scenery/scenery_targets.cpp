#include "render/gl/scenery/scenery_targets.h"

#include "render/scenery/scenery_list.h"

#include <fmt/core.h>

namespace pinwheel {

SceneryTargets::SceneryTargets(const SceneryGl& gl)
    : gl_(gl), shadow_texture_(gl.GenTextures, gl.DeleteTextures), shadows_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      colors_(gl.GenRenderbuffers, gl.DeleteRenderbuffers), depths_(gl.GenRenderbuffers, gl.DeleteRenderbuffers),
      sampled_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      resolved_colors_(gl.GenRenderbuffers, gl.DeleteRenderbuffers),
      resolved_(gl.GenFramebuffers, gl.DeleteFramebuffers) {}

Status SceneryTargets::check(PixelSize size) const {
    if (gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return Problem{
            fmt::format("the graphics driver has no room for {} x {} pixels in 3D", size.width, size.height)};
    }
    return {};
}

Status SceneryTargets::bind_shadows() {
    gl_.BindFramebuffer(GL_FRAMEBUFFER, shadows_.name());
    gl_.ActiveTexture(GL_TEXTURE0 + shadow_unit);
    gl_.BindTexture(GL_TEXTURE_2D, shadow_texture_.name());
    if (has_shadows_) {
        return {};
    }
    constexpr PixelSize size{shadow_side * static_cast<int>(shadow_count), shadow_side};
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size.width, size.height, 0, GL_DEPTH_COMPONENT,
                   GL_UNSIGNED_SHORT, nullptr);
    set_sampling(gl_, GL_LINEAR, GL_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_texture_.name(), 0);
    constexpr GLenum none = GL_NONE;
    gl_.DrawBuffers(1, &none);
    gl_.ReadBuffer(none);
    Status status = check(size);
    has_shadows_ = static_cast<bool>(status);
    return status;
}

Status SceneryTargets::bind_picture(PixelSize size) {
    if (size == size_) {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
        return {};
    }
    const auto attach = [&](const GlObject& buffer, GLenum attachment, GLenum format, int samples) {
        gl_.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    gl_.BindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
    attach(resolved_colors_, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    // Every driver has four. Beyond a 4K screen they would take gigabytes.
    const int samples = size.vec().x * size.vec().y <= 4096.0 * 2304 ? 4 : 0;
    gl_.BindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
    attach(colors_, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    attach(depths_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    Status status = check(size);
    size_ = status ? size : PixelSize();
    return status;
}

// Samples can only be resolved into the same place and format, so it takes two steps.
void SceneryTargets::copy_picture(GLuint framebuffer, int left, int bottom, int right, int top) const {
    const auto [width, height] = size_;
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, sampled_.name());
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
    gl_.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.name());
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl_.BlitFramebuffer(0, 0, width, height, left, bottom, right, top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace pinwheel
