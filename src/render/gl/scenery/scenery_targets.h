// What a 3D scene is drawn into. A window has no depth and no samples of its own, so that flat games pay for neither.
#pragma once

#include "render/gl/scenery/scenery_api.h"

namespace pinwheel {

class SceneryTargets {
public:
    explicit SceneryTargets(const SceneryGl& gl);

    /// The shadow maps lie side by side in it. Their texture is on its unit from then on.
    Status bind_shadows();
    /// With depth, and several samples to a pixel.
    Status bind_picture(PixelSize size);
    /// Copies the picture into `framebuffer`, and leaves that bound. The corners count from its first row.
    void copy_picture(GLuint framebuffer, int left, int bottom, int right, int top) const;

private:
    Status check(PixelSize size) const;

    const SceneryGl& gl_;
    GlObject shadow_texture_;
    GlObject shadows_;
    bool has_shadows_ = false;
    GlObject colors_;
    GlObject depths_;
    GlObject sampled_;
    GlObject resolved_colors_;
    GlObject resolved_;
    PixelSize size_{};
};

} // namespace pinwheel
