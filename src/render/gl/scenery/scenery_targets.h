// What a 3D scene is drawn into. A window has no depth and no samples of its own, so that flat games pay for neither.
#pragma once

#include "render/gl/scenery/scenery_api.h"

namespace pinwheel {

class SceneryTargets {
public:
    explicit SceneryTargets(const SceneryGl& gl);

    /// The shadow maps lie side by side in it. Their texture is on its unit from then on.
    Status bind_shadows();
    /// With depth, and if asked for and not too large, several samples to a pixel.
    Status bind_picture(PixelSize size, bool wants_samples);
    bool has_samples() const { return has_samples_; }
    /// Copies a picture with samples into `place` of `framebuffer`, whose y counts from the first row.
    void copy_picture(GLuint framebuffer, PixelRect place, bool flips) const;
    /// Holds a picture with none.
    GLuint texture() const { return texture_.name(); }

private:
    Status check(PixelSize size) const;

    const SceneryGl& gl_;
    GlObject shadow_texture_;
    GlObject shadows_;
    bool has_shadows_ = false;
    GlObject colors_;
    GlObject depths_;
    GlObject sampled_;
    GlObject texture_;
    GlObject plain_;
    PixelSize size_{};
    bool has_samples_ = false;
};

} // namespace pinwheel
