#include "render/gl/scenery/scenery_targets.h"

#include "render/scenery/scenery_list.h"

#include <fmt/core.h>

namespace pinwheel {

SceneryTargets::SceneryTargets(const SceneryGl& gl)
    : gl_(gl), shadow_texture_(gl.GenTextures, gl.DeleteTextures), shadows_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      colors_(gl.GenRenderbuffers, gl.DeleteRenderbuffers), depths_(gl.GenRenderbuffers, gl.DeleteRenderbuffers),
      sampled_(gl.GenFramebuffers, gl.DeleteFramebuffers), texture_(gl.GenTextures, gl.DeleteTextures),
      plain_(gl.GenFramebuffers, gl.DeleteFramebuffers) {}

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

Status SceneryTargets::bind_picture(PixelSize size, bool wants_samples) {
    // Beyond a 4K screen they would take gigabytes.
    const bool is_sampled = wants_samples && size.vec().x * size.vec().y <= 4096.0 * 2304;
    if (size == size_ && is_sampled == has_samples_) {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, (has_samples_ ? sampled_ : plain_).name());
        return {};
    }
    has_samples_ = is_sampled;
    const auto attach = [&](const GlObject& buffer, GLenum attachment, GLenum format) {
        gl_.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        // Every driver has four.
        gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, is_sampled ? 4 : 0, format, size.width, size.height);
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    gl_.ActiveTexture(GL_TEXTURE0);
    gl_.BindTexture(GL_TEXTURE_2D, texture_.name());
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    set_sampling(gl_, GL_LINEAR, GL_LINEAR);
    gl_.BindTexture(GL_TEXTURE_2D, 0);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, plain_.name());
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    if (is_sampled) {
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
        attach(colors_, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    }
    attach(depths_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    Status status = check(size);
    size_ = status ? size : PixelSize();
    return status;
}

// Samples can only be resolved into the same place and format, so it takes two steps.
void SceneryTargets::copy_picture(GLuint framebuffer, PixelRect place, bool flips) const {
    const auto [x, y, width, height] = place;
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, sampled_.name());
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, plain_.name());
    gl_.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, plain_.name());
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl_.BlitFramebuffer(0, 0, width, height, x, flips ? y + height : y, x + width, flips ? y : y + height,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace pinwheel
