#include "base/keys.h"

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

// clang-format off
constexpr auto named_keys = std::to_array<KeyName>({
    {Key{4}, "KeyA"}, {Key{5}, "KeyB"}, {Key{6}, "KeyC"}, {Key{7}, "KeyD"}, {Key{8}, "KeyE"}, {Key{9}, "KeyF"},
    {Key{10}, "KeyG"}, {Key{11}, "KeyH"}, {Key{12}, "KeyI"}, {Key{13}, "KeyJ"}, {Key{14}, "KeyK"},
    {Key{15}, "KeyL"}, {Key{16}, "KeyM"}, {Key{17}, "KeyN"}, {Key{18}, "KeyO"}, {Key{19}, "KeyP"},
    {Key{20}, "KeyQ"}, {Key{21}, "KeyR"}, {Key{22}, "KeyS"}, {Key{23}, "KeyT"}, {Key{24}, "KeyU"},
    {Key{25}, "KeyV"}, {Key{26}, "KeyW"}, {Key{27}, "KeyX"}, {Key{28}, "KeyY"}, {Key{29}, "KeyZ"},
    {Key{30}, "Digit1"}, {Key{31}, "Digit2"}, {Key{32}, "Digit3"}, {Key{33}, "Digit4"}, {Key{34}, "Digit5"},
    {Key{35}, "Digit6"}, {Key{36}, "Digit7"}, {Key{37}, "Digit8"}, {Key{38}, "Digit9"}, {Key{39}, "Digit0"},
    {Key{40}, "Enter"}, {Key{41}, "Escape"}, {Key{42}, "Backspace"}, {Key{43}, "Tab"}, {Key{44}, "Space"},
    {Key{45}, "Minus"}, {Key{46}, "Equal"}, {Key{47}, "BracketLeft"}, {Key{48}, "BracketRight"},
    {Key{49}, "Backslash"}, {Key{51}, "Semicolon"}, {Key{52}, "Quote"}, {Key{53}, "Backquote"}, {Key{54}, "Comma"},
    {Key{55}, "Period"}, {Key{56}, "Slash"}, {Key{57}, "CapsLock"}, {Key{58}, "F1"}, {Key{59}, "F2"},
    {Key{60}, "F3"}, {Key{61}, "F4"}, {Key{62}, "F5"}, {Key{63}, "F6"}, {Key{64}, "F7"}, {Key{65}, "F8"},
    {Key{66}, "F9"}, {Key{67}, "F10"}, {Key{68}, "F11"}, {Key{69}, "F12"}, {Key{70}, "PrintScreen"},
    {Key{71}, "ScrollLock"}, {Key{72}, "Pause"}, {Key{73}, "Insert"}, {Key{74}, "Home"}, {Key{75}, "PageUp"},
    {Key{76}, "Delete"}, {Key{77}, "End"}, {Key{78}, "PageDown"}, {Key{79}, "ArrowRight"}, {Key{80}, "ArrowLeft"},
    {Key{81}, "ArrowDown"}, {Key{82}, "ArrowUp"}, {Key{83}, "NumLock"}, {Key{84}, "NumpadDivide"},
    {Key{85}, "NumpadMultiply"}, {Key{86}, "NumpadSubtract"}, {Key{87}, "NumpadAdd"}, {Key{88}, "NumpadEnter"},
    {Key{89}, "Numpad1"}, {Key{90}, "Numpad2"}, {Key{91}, "Numpad3"}, {Key{92}, "Numpad4"}, {Key{93}, "Numpad5"},
    {Key{94}, "Numpad6"}, {Key{95}, "Numpad7"}, {Key{96}, "Numpad8"}, {Key{97}, "Numpad9"}, {Key{98}, "Numpad0"},
    {Key{99}, "NumpadDecimal"}, {Key{100}, "IntlBackslash"}, {Key{101}, "ContextMenu"}, {Key{224}, "ControlLeft"},
    {Key{225}, "ShiftLeft"}, {Key{226}, "AltLeft"}, {Key{227}, "MetaLeft"}, {Key{228}, "ControlRight"},
    {Key{229}, "ShiftRight"}, {Key{230}, "AltRight"}, {Key{231}, "MetaRight"},
});
// clang-format on

} // namespace

std::span<const KeyName> key_names() {
    return named_keys;
}

std::optional<Key> find_key(std::string_view name) {
    const auto found = std::ranges::find(named_keys, name, &KeyName::name);
    return found == named_keys.end() ? std::nullopt : std::optional(found->key);
}

std::string_view key_name(Key key) {
    const auto found = std::ranges::find(named_keys, key, &KeyName::key);
    return found == named_keys.end() ? std::string_view() : found->name;
}

char32_t usual_letter(Key key) {
    // By usage id, from KeyA on. A dot stands for none, but for Period.
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz1234567890.... -=[]\\.;'`,./";
    const std::size_t index = static_cast<std::size_t>(key) - 4;
    return index < letters.size() && (letters[index] != '.' || key == Key{55}) ? letters[index] : 0;
}

} // namespace pinwheel
