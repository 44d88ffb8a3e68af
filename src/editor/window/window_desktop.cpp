#include "editor/window/window_desktop.h"

namespace pinwheel {
namespace {

ImTextureID for_imgui(std::uint32_t gl_texture) {
    return reinterpret_cast<ImTextureID>(std::uintptr_t{gl_texture});
}

} // namespace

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

void WindowDesktop::ask_for_pictures(int request) {
    window_->ask_for_files(request, {"Pictures", "png;jpg;jpeg;webp;gif"});
}

void WindowDesktop::ask_for_folder(int request, const std::string& start_folder) {
    window_->ask_for_folder(request, start_folder);
}

} // namespace pinwheel
