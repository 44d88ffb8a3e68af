#pragma once

#include "editor/desktop.h"
#include "render/gl/renderer.h"

namespace pinwheel {

/// What the desktops of a window and of a page have in common. `window` must outlive it.
class WindowDesktop : public Desktop {
public:
    explicit WindowDesktop(Surface& window) : window_(&window) {}

    /// Before the first frame, and again when a lost GL context has come back.
    Status take_context(GlLoader loader);

    TextureStore& textures() override { return textures_; }
    Result<ImTextureID> render(std::string_view name, const DrawList& list) override;
    Result<Image> draw_to_image(const DrawList& list) override { return renderer_->draw_to_image(list); }
    ImTextureID texture(TextureId id) override;
    int graphics_revision() const override { return contexts_taken_; }
    void play_sound(std::span<const float> samples) override { window_->play_sound(samples); }
    void ask_for_files(int request, const FileFilter& filter) override { window_->ask_for_files(request, filter); }
    void ask_for_folder(int request, const std::string& start) override { window_->ask_for_folder(request, start); }
    std::string clipboard(const char* type) override { return window_->clipboard(type); }

private:
    Surface* window_;
    TextureStore textures_;
    std::optional<GlRenderer> renderer_;
    int contexts_taken_ = 0;
    std::map<std::string, RenderTarget> targets_;
};

} // namespace pinwheel
