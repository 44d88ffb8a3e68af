#pragma once

#include "platform/event.h"
#include "platform/gl_context.h"

namespace pinwheel {

enum class Cursor : std::uint8_t {
    arrow,
    text,
    hand,
    move,
    resize_horizontal,
    resize_vertical,
    /// Along the diagonal from the bottom left to the top right.
    resize_rising,
    resize_falling,
    not_allowed,
};

struct FileFilter {
    std::string name;
    /// Without dots, as in `png;jpg`.
    std::string extensions;
};

/// A resizable window with its GL context. A program has one at a time, on its main thread.
class Window {
public:
    /// `size` is multiplied by the display's scale, and shrunk to fit the screen. Fails where there is no display.
    static Result<Window> open(const std::string& title, PixelSize size);

    const GlContext& gl_context() const { return gl_; }
    /// Shows what was drawn. Waits for the display's next refresh if `has_vsync`.
    void present();
    /// Without it, the caller has to pace its own frames.
    bool has_vsync() const { return has_vsync_; }

    PixelSize size() const;
    /// How many pixels make one unit of the user interface.
    double display_scale() const;
    void set_title(const std::string& title);
    void set_cursor(Cursor shape);
    /// Turns `TextEvent`s on or off. Off, as at the start, no input method gets between a game and its keys.
    void set_text_input(bool on);

    std::string clipboard() const;
    /// What the clipboard offers under a MIME type, such as `image/png`; empty if it does not.
    std::string clipboard(const char* type) const;
    void set_clipboard(const std::string& text);

    /// The next event, if one is waiting.
    std::optional<WindowEvent> poll_event();
    /// Sleeps until there is an event, but for no longer than `seconds`.
    std::optional<WindowEvent> wait_event(double seconds);

    /// These show the system's own dialog and return at once. The answer is a `DialogEvent` that carries `request`.
    void ask_for_files(int request, const FileFilter& filter);
    void ask_for_folder(int request, const std::string& start_folder);

private:
    explicit Window(GlContext gl) : gl_(std::move(gl)) {}
    SDL_Window* handle() const { return gl_.window_.get(); }

    GlContext gl_;
    SdlOwned<SDL_Cursor> cursor_;
    Cursor cursor_shape_ = Cursor::arrow;
    bool has_vsync_ = false;
};

} // namespace pinwheel
