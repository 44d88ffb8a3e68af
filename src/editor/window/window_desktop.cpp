#include "editor/window/window_desktop.h"

namespace pinwheel {
namespace {

ImTextureID for_imgui(std::uint32_t gl_texture) {
    return reinterpret_cast<ImTextureID>(std::uintptr_t{gl_texture});
}

} // namespace

Status WindowDesktop::take_context(GlLoader loader) {
    targets_.clear();
    ++contexts_taken_;
    Result<GlRenderer> renderer = GlRenderer::create(loader, textures_);
    if (!renderer) {
        return renderer.problem();
    }
    renderer_ = std::move(*renderer);
    return {};
}

Result<ImTextureID> WindowDesktop::render(std::string_view name, const DrawList& list) {
    RenderTarget& target = targets_[std::string(name)];
    if (const Status drawn = renderer_->draw_to_target(list, target); !drawn) {
        return drawn.problem();
    }
    return for_imgui(target.gl_texture());
}

ImTextureID WindowDesktop::texture(TextureId id) {
    return for_imgui(renderer_->gl_texture(id));
}

} // namespace pinwheel
