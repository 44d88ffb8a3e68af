#pragma once

#include "editor/desktop.h"
#include "platform/window.h"
#include "render/gl/renderer.h"

namespace pinwheel {

/// The desktop of a real window. What it is given must outlive it.
class WindowDesktop : public Desktop {
public:
    WindowDesktop(Window& window, GlRenderer& renderer, TextureStore& textures)
        : window_(&window), renderer_(&renderer), textures_(&textures) {}

    TextureStore& textures() override { return *textures_; }
    Result<ImTextureID> render(std::string_view name, const DrawList& list) override;
    ImTextureID texture(TextureId id) override;
    void ask_for_pictures(int request) override;
    void ask_for_folder(int request, const std::string& start_folder) override;
    std::string clipboard(const char* type) override { return window_->clipboard(type); }

private:
    Window* window_;
    GlRenderer* renderer_;
    TextureStore* textures_;
    std::map<std::string, RenderTarget> targets_;
};

} // namespace pinwheel
