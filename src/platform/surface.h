#pragma once

#include "platform/event.h"

#include <span>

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

/// Where a program shows itself: a window on the desktop, or a canvas in a page.
class Surface {
public:
    virtual ~Surface() = default;

    /// Shows what was drawn.
    virtual void present() = 0;

    virtual PixelSize size() const = 0;
    /// How many pixels make one unit of the user interface.
    virtual double display_scale() const = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void set_cursor(Cursor shape) = 0;
    /// Hides the pointer and keeps it in the window. A browser waits for a click to do that.
    virtual void lock_pointer(bool on) = 0;
    /// Turns `TextEvent`s on or off. Off, as at the start, no input method gets between a game and its keys.
    virtual void set_text_input(bool on) = 0;
    /// Where text is being typed, if it is: for an input method's candidates, and a touch screen's keyboard.
    virtual void set_caret(const std::optional<Rect>& caret) = 0;

    /// Turns the events of gamepads on or off. Off, as at the start, nothing wakes up to look at them.
    virtual void set_pads(bool on) = 0;
    /// Plays these after the last ones: left and right in turn, 48,000 times a second. With no device it does nothing.
    virtual void play_sound(std::span<const float> samples) = 0;

    virtual std::string clipboard() const = 0;
    /// What the clipboard offers under a MIME type, such as `image/png`; empty if it does not.
    virtual std::string clipboard(const char* type) const = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    /// These show the system's own dialog and return at once. The answer is a `DialogEvent` that carries `request`.
    virtual void ask_for_files(int request, const FileFilter& filter) = 0;
    virtual void ask_for_folder(int request, const std::string& start_folder) = 0;
};

} // namespace pinwheel
