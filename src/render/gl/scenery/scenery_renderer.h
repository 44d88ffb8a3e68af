// The seam behind which a `SceneryList` becomes pixels. A player for flat games is linked without what lies there.
#pragma once

#include "render/gl/quad_shader.h"
#include "render/gl/texture_uploads.h"

namespace pinwheel {

class SceneryRenderer {
public:
    SceneryRenderer() = default;
    SceneryRenderer(const SceneryRenderer&) = delete;
    SceneryRenderer& operator=(const SceneryRenderer&) = delete;
    virtual ~SceneryRenderer() = default;

    /// Fills the list's viewport in the bound framebuffer with its background, its 3D scene and its lines, and leaves
    /// GL ready for its quads. Returns how many calls that took. A picture that `is_kept` may take longer.
    virtual Result<int> draw(const DrawList& list, RowOrder rows, bool is_kept) = 0;
};

/// `store` and `uploads` must outlive it.
Result<std::unique_ptr<SceneryRenderer>> make_scenery_renderer(const GlApi& gl, GlLoader loader,
                                                               const TextureStore& store, TextureUploads& uploads);

/// As `linked_gl_function`, for those that only 3D needs.
void (*linked_scenery_function(std::string_view name))();

} // namespace pinwheel
