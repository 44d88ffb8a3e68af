// The backend: draws a `DrawList` with OpenGL ES 3.
#pragma once

#include "base/result.h"
#include "render/draw_list.h"
#include "render/texture_store.h"

#include <memory>

namespace pinwheel {

/// Finds a GL function by its name, for the current context.
using GlLoader = void (*(*)(const char* name))();

/// A picture that stays on the GPU, for a panel to show. Its GL context must outlive it.
class RenderTarget {
public:
    RenderTarget();
    RenderTarget(RenderTarget&& other) noexcept;
    RenderTarget& operator=(RenderTarget&& other) noexcept;
    ~RenderTarget();

    /// The GL texture, with premultiplied alpha and its top row at v = 0; or 0 before the first drawing.
    std::uint32_t gl_texture() const;

private:
    friend class GlRenderer;
    struct Objects;

    std::unique_ptr<Objects> objects_;
};

/// Each drawing sets the GL state that it needs and leaves the window's framebuffer bound, so it can take turns with
/// Dear ImGui. A picture has the size of its view's target.
class GlRenderer {
public:
    /// A context must be current. It and `textures` must outlive the renderer.
    static Result<GlRenderer> create(GlLoader loader, const TextureStore& textures);

    GlRenderer(GlRenderer&& other) noexcept;
    GlRenderer& operator=(GlRenderer&& other) noexcept;
    ~GlRenderer();

    Status draw_to_window(const DrawList& list);
    Status draw_to_target(const DrawList& list, RenderTarget& target);
    Result<Image> draw_to_image(const DrawList& list);

    /// What has been drawn to the window since it was last presented.
    Image read_window(PixelSize size);

    /// For showing a stored texture in a panel; laid out like a `RenderTarget`'s.
    std::uint32_t gl_texture(TextureId id);

    /// How many the last drawing took.
    int draw_calls() const;

private:
    struct State;
    explicit GlRenderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace pinwheel
