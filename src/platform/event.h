// What happens to a window, as plain values that a test can make as well. Places are in the window's pixels.
#pragma once

#include "base/keys.h"
#include "base/pixels.h"
#include "base/result.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pinwheel {

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
    /// The Command or Windows key.
    bool super = false;

    bool operator==(const Modifiers&) const = default;
};

struct KeyEvent {
    /// The place on the keyboard: for movement.
    Key key = Key::none;
    bool down = true;
    /// What the layout prints there, unshifted, or 0 for a key that prints nothing: for shortcuts.
    char32_t character = 0;
    Modifiers modifiers{};
    bool repeat = false;
};

/// Typed text, in UTF-8. It comes only while text input is on.
struct TextEvent {
    std::string text;
};

/// What an input method shows while the user is still choosing it.
struct ComposeEvent {
    std::string text;
};

struct PointerMoveEvent {
    Vec2 position;
    /// Then there is a `TouchEvent` too, and this is only for what knows no fingers.
    bool is_finger = false;
    /// How far the mouse went, while it is locked. Its position means nothing then.
    std::optional<Vec2> locked_motion{};
};

enum class PointerButton : std::uint8_t { left, right, middle, back, forward };

struct PointerButtonEvent {
    Vec2 position;
    PointerButton button = PointerButton::left;
    bool down = true;
    bool is_finger = false;
};

/// A finger comes down, moves, or is lifted.
struct TouchEvent {
    std::uint64_t finger = 0;
    Vec2 position{};
    bool down = true;
};

/// A pen's place and its tip come as the pointer's.
struct PenEvent {
    /// From 0 to 1.
    double pressure = 0;
    /// In degrees.
    Vec2 tilt{};
};

/// Pads count from 0, and each keeps its number while it is plugged in.
struct PadPlugEvent {
    std::uint8_t pad = 0;
    bool connected = true;
};

struct PadEvent {
    std::uint8_t pad = 0;
    /// The index in `pad_control_names`.
    std::uint8_t control = 0;
    double value = 0;
};

struct WheelEvent {
    Vec2 position;
    /// Positive is to the right, and away from the user.
    Vec2 notches;
    bool is_finger = false;
};

struct PointerLeaveEvent {};

struct FileDropEvent {
    std::string path;
    Vec2 position{};
};

/// Keys that were held when the focus left get their own release events.
struct FocusEvent {
    bool focused = true;
};

/// The size in pixels or the display scale has changed.
struct ResizeEvent {
    PixelSize size;
};

/// The window's content was lost and must be drawn again.
struct ExposeEvent {};

/// The answer to something that takes time, such as `Surface::ask_for_files`. With neither paths nor a problem, the
/// user cancelled.
struct DialogEvent {
    int request = 0;
    std::vector<std::string> paths{};
    std::optional<Problem> problem{};
};

struct QuitEvent {};

using WindowEvent = std::variant<KeyEvent, TextEvent, PointerMoveEvent, PointerButtonEvent, WheelEvent,
                                 PointerLeaveEvent, FileDropEvent, FocusEvent, ResizeEvent, ExposeEvent, DialogEvent,
                                 QuitEvent, ComposeEvent, TouchEvent, PenEvent, PadPlugEvent, PadEvent>;

} // namespace pinwheel
