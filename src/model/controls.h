// What an action can be bound to, and how a binding is spelled: `Space`, `Shift+KeyX`, `KeyJ,KeyL,KeyI,KeyK`, `WASD`.
#pragma once

#include "base/keys.h"
#include "base/result.h"

#include <array>

namespace pinwheel {

constexpr auto mouse_button_names =
    std::to_array<std::string_view>({"MouseLeft", "MouseRight", "MouseMiddle", "MouseBack", "MouseForward"});

enum class GestureKind : std::uint8_t { tap, double_tap, long_press, drag, swipe, pinch, rotate, pan };

/// In the order of a composite's parts.
enum class Way : std::uint8_t { left, right, up, down, any };

/// One thing that a player can press, push or do. It has a strength from 0 to 1.
struct Control {
    enum class Source : std::uint8_t { key, letter, modifier, mouse, wheel, pad_button, stick, gesture };

    Source source = Source::key;
    /// A `Key`; a character; the left one of two `Key`s; or the index of a button, a stick or a `GestureKind`.
    std::uint32_t code = 0;
    /// For the wheel, a stick or a gesture. A pinch goes left as it closes, and a rotation right as it turns clockwise.
    Way way = Way::any;

    bool operator==(const Control&) const = default;
};

struct NamedControl {
    std::string name;
    Control control;
};

/// All but the letters, each of which is called by itself: `z`, `é`.
std::span<const NamedControl> named_controls();

/// Empty for a letter.
std::string_view control_name(const Control& control);

/// Controls that count while all of them are held.
using Chord = std::vector<Control>;
/// One chord, or a composite of four, for each `Way`.
using ActionBinding = std::vector<Chord>;

struct Shorthand {
    std::string_view name;
    /// One binding or more, with spaces between.
    std::string_view meaning;
};

std::span<const Shorthand> shorthands();

/// A shorthand may stand for several.
Result<std::vector<ActionBinding>> read_binding(std::string_view text);

/// As `find_key`, with a message for an unknown name.
Result<Key> key_called(std::string_view name);

} // namespace pinwheel
