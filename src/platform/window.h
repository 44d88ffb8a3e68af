#pragma once

#include "platform/gl_context.h"
#include "platform/local/gamepads.h"
#include "platform/local/loudspeaker.h"
#include "platform/surface.h"

namespace pinwheel {

/// A resizable window with its GL context. A program has one at a time, on its main thread.
class Window final : public Surface {
public:
    /// `size` is multiplied by the display's scale, and shrunk to fit the screen. Fails where there is no display.
    static Result<Window> open(const std::string& title, PixelSize size);

    const GlContext& gl_context() const { return gl_; }
    /// Waits for the display's next refresh if `has_vsync`.
    void present() override;
    /// Without it, the caller has to pace its own frames.
    bool has_vsync() const { return has_vsync_; }

    PixelSize size() const override;
    double display_scale() const override;
    void set_title(const std::string& title) override;
    void set_cursor(Cursor shape) override;
    void lock_pointer(bool on) override;
    void set_text_input(bool on) override;
    void set_caret(const std::optional<Rect>& caret) override;

    void set_pads(bool on) override;
    void play_sound(std::span<const float> samples) override;

    std::string clipboard() const override;
    std::string clipboard(const char* type) const override;
    void set_clipboard(const std::string& text) override;

    /// The next event, if one is waiting.
    std::optional<WindowEvent> poll_event();
    /// Sleeps until there is an event, but for no longer than `seconds`.
    std::optional<WindowEvent> wait_event(double seconds);

    void ask_for_files(int request, const FileFilter& filter) override;
    void ask_for_folder(int request, const std::string& start_folder) override;

private:
    explicit Window(GlContext gl) : gl_(std::move(gl)) {}
    SDL_Window* handle() const { return gl_.window_.get(); }

    GlContext gl_;
    SdlOwned<SDL_Cursor> cursor_;
    Cursor cursor_shape_ = Cursor::arrow;
    bool has_vsync_ = false;
    /// Both are started when first needed.
    std::unique_ptr<Gamepads> pads_;
    std::unique_ptr<Loudspeaker> loudspeaker_;
    PenEvent pen_;
};

} // namespace pinwheel
