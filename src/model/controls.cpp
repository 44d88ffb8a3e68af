#include "model/controls.h"

#include "base/pads.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

using Source = Control::Source;

std::vector<NamedControl> make_controls() {
    std::vector<NamedControl> all;
    const auto add = [&](std::string_view name, Source source, auto code, Way way = Way::any) {
        all.push_back({std::string(name), {source, static_cast<std::uint32_t>(code), way}});
    };
    const auto add_ways = [&](std::string_view stem, Source source, auto code) {
        for (std::uint8_t way = 0; const std::string_view ending : {"Left", "Right", "Up", "Down"}) {
            add(std::string(stem).append(ending), source, code, Way{way++});
        }
    };
    for (const KeyName& key : key_names()) {
        add(key.name, Source::key, key.key);
    }
    for (const std::string modifier : {"Shift", "Control", "Alt", "Meta"}) {
        add(modifier, Source::modifier, *find_key(modifier + "Left"));
    }
    for (std::size_t button = 0; button < mouse_button_names.size(); ++button) {
        add(mouse_button_names[button], Source::mouse, button);
    }
    add_ways("Wheel", Source::wheel, 0);
    for (std::size_t button = 0; button < pad_button_count; ++button) {
        add(pad_control_names[button], Source::pad_button, button);
    }
    add_ways("LeftStick", Source::stick, 0);
    add_ways("RightStick", Source::stick, 1);
    add("Tap", Source::gesture, GestureKind::tap);
    add("DoubleTap", Source::gesture, GestureKind::double_tap);
    add("LongPress", Source::gesture, GestureKind::long_press);
    for (const auto& [name, kind] :
         {std::pair("Swipe", GestureKind::swipe), {"Drag", GestureKind::drag}, {"Pan", GestureKind::pan}}) {
        add(name, Source::gesture, kind);
        add_ways(name, Source::gesture, kind);
    }
    add("PinchIn", Source::gesture, GestureKind::pinch, Way::left);
    add("PinchOut", Source::gesture, GestureKind::pinch, Way::right);
    add("RotateLeft", Source::gesture, GestureKind::rotate, Way::left);
    add("RotateRight", Source::gesture, GestureKind::rotate, Way::right);
    return all;
}

bool is_letter(std::string_view name) {
    return !name.empty() && utf8_character_size(name) == name.size() && lower_case(name) == name && name != " ";
}

Result<Control> control_called(std::string_view name) {
    if (is_letter(name)) {
        return Control{Source::letter, take_character(name)};
    }
    const auto found = std::ranges::find(named_controls(), name, &NamedControl::name);
    if (found != named_controls().end()) {
        return found->control;
    }
    std::vector<std::string_view> known = names_of(named_controls(), &NamedControl::name);
    std::ranges::copy(names_of(shorthands(), &Shorthand::name), std::back_inserter(known));
    const std::string near = hint(name, known);
    return Problem{fmt::format("there is no key {}{}", in_quotes(name),
                               near.empty() ? "; expected a name such as KeyW, Space, MouseLeft or PadA" : near)};
}

Result<ActionBinding> read_spelled_out(std::string_view text) {
    // A comma or a plus by itself is a letter.
    const auto split = [](std::string_view whole, std::string_view gap) {
        return is_letter(whole) ? std::vector{whole} : words_of(whole, gap);
    };
    ActionBinding binding;
    for (const std::string_view part : split(text, ", ")) {
        Chord& chord = binding.emplace_back();
        for (const std::string_view name : split(part, "+")) {
            const Result<Control> control = control_called(name);
            if (!control) {
                return control.problem();
            }
            chord.push_back(*control);
        }
    }
    if ((binding.size() != 1 && binding.size() != 4) || std::ranges::any_of(binding, &Chord::empty)) {
        return Problem{fmt::format("{} is no binding; expected one control, or four for left, right, up and down",
                                   in_quotes(text))};
    }
    return binding;
}

} // namespace

std::span<const NamedControl> named_controls() {
    static const std::vector<NamedControl> table = make_controls();
    return table;
}

std::string_view control_name(const Control& control) {
    const auto named = std::ranges::find(named_controls(), control, &NamedControl::control);
    return named != named_controls().end() ? named->name : std::string_view();
}

std::span<const Shorthand> shorthands() {
    static constexpr auto table = std::to_array<Shorthand>({
        {"WASD", "KeyA,KeyD,KeyW,KeyS"},
        {"Arrows", "ArrowLeft,ArrowRight,ArrowUp,ArrowDown"},
        {"DPad", "PadLeft,PadRight,PadUp,PadDown"},
        {"LeftStick", "LeftStickLeft,LeftStickRight,LeftStickUp,LeftStickDown"},
        {"RightStick", "RightStickLeft,RightStickRight,RightStickUp,RightStickDown"},
        {"Pad", "PadLeft,PadRight,PadUp,PadDown LeftStickLeft,LeftStickRight,LeftStickUp,LeftStickDown"},
        {"TouchStick", "DragLeft,DragRight,DragUp,DragDown"},
    });
    return table;
}

Result<std::vector<ActionBinding>> read_binding(std::string_view text) {
    const auto shorthand = std::ranges::find(shorthands(), text, &Shorthand::name);
    std::vector<ActionBinding> bindings;
    for (const std::string_view each :
         shorthand != shorthands().end() ? words_of(shorthand->meaning) : std::vector{text}) {
        Result<ActionBinding> binding = read_spelled_out(each);
        if (!binding) {
            return binding.problem();
        }
        bindings.push_back(std::move(*binding));
    }
    return bindings;
}

Result<Key> key_called(std::string_view name) {
    if (const std::optional<Key> key = find_key(name)) {
        return *key;
    }
    const std::string near = hint(name, names_of(key_names(), &KeyName::name));
    return Problem{fmt::format("there is no key {}{}", in_quotes(name),
                               near.empty() ? "; expected a name such as KeyW, ArrowLeft or Space" : near)};
}

} // namespace pinwheel
