// Physical keys. A key is a place on the keyboard, whatever letter the layout prints on it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace pinwheel {

/// The key's usage id on the USB keyboard page, which is also SDL's scancode.
enum class Key : std::uint8_t { none = 0 };

struct KeyName {
    Key key;
    /// As a browser's `KeyboardEvent.code` spells it: `KeyW`, `ArrowLeft`, `Space`.
    std::string_view name;
};

std::span<const KeyName> key_names();
std::optional<Key> find_key(std::string_view name);
/// Empty for a key that games cannot use.
std::string_view key_name(Key key);
/// What a US keyboard prints on the key, unshifted; 0 for a key that prints nothing.
char32_t usual_letter(Key key);

} // namespace pinwheel
