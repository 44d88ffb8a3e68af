#include "sim/input/input_event.h"

#include "base/pads.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

using enum InputEvent::Type;

constexpr auto names = std::to_array<std::string_view>(
    {"press", "release",    "key_down", "key_up", "pointer", "pointer_down", "pointer_up",
     "click", "mouse_down", "mouse_up", "wheel",  "pad_in",  "pad_out",      "pad",
     "touch", "touch_end",  "pen",      "text",   "compose", "screen",       "look"});

Property whole(const char* name, double least, double most) {
    return Property{name}.within(least, most).whole_number();
}

Property place(const char* name) {
    return Property{name}.within(-1e6, 1e6);
}

/// What stands in the event's value: one thing, or a list of several.
std::vector<Property> parts_of(InputEvent::Type type, const Json& value) {
    const std::string name(names[static_cast<std::size_t>(type)]);
    constexpr double last_finger = 1e9;
    switch (type) {
    case key_down:
        if (value.is_array()) {
            return {{"key", Kind::text}, {"letter", Kind::text}};
        }
        [[fallthrough]];
    case press:
    case release:
    case key_up:
    case text:
    case compose: return {{name, Kind::text}};
    case mouse_down:
    case mouse_up: return {Property{name, Kind::text}.one_of(names_of(std::span(mouse_button_names).subspan(1)))};
    case pad_in:
    case pad_out: return {whole("pad", 1, max_pads)};
    case pad:
        return {whole("pad", 1, max_pads), Property{"control", Kind::text}.one_of(names_of(pad_control_names)),
                Property{"value"}.within(value.item(1).text().starts_with("Pad") ? 0 : -1, 1)};
    case touch: return {whole("finger", 0, last_finger), place("x"), place("y")};
    case touch_end: return {whole("finger", 0, last_finger)};
    case pen:
        return {Property{"pressure"}.within(0, 1), Property{"tilt_x"}.within(-90, 90),
                Property{"tilt_y"}.within(-90, 90)};
    case screen: return {whole("width", 1, 1e6), whole("height", 1, 1e6)};
    default: return {{name, Kind::vector}};
    }
}

std::string shape_objection(const Json::Member& member, std::span<const Property> parts) {
    if (parts.size() > 1 && member.value.items().size() != parts.size()) {
        std::string expected;
        for (const Property& part : parts) {
            expected.append(expected.empty() ? "" : ", ").append(part.name);
        }
        return fmt::format("{} is {}; expected [{}]", in_quotes(member.key), shortened(json_line(member.value)),
                           expected);
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (const Json& value = parts.size() > 1 ? member.value.item(index) : member.value;
            !parts[index].accepts(value)) {
            return parts[index].objection(value);
        }
    }
    return {};
}

std::uint32_t index_in(std::span<const std::string_view> table, const Json& name) {
    return static_cast<std::uint32_t>(std::ranges::find(table, name.text()) - table.begin());
}

Result<InputEvent> key_event(InputEvent::Type type, const Json& value) {
    const Result<Key> key = key_called(value.is_array() ? value.item(0).text() : value.text());
    std::string_view letter = value.item(1).text();
    return key ? Result<InputEvent>({.type = type, .key = *key, .code = letter.empty() ? 0 : take_character(letter)})
               : key.problem();
}

} // namespace

std::span<const std::string_view> input_event_names() {
    return names;
}

Json::Member to_json(const InputEvent& event, std::span<const Action> actions) {
    const auto value = [&]() -> Json {
        switch (event.type) {
        case press:
        case release: return event.action < actions.size() ? actions[event.action].name : "";
        case key_down:
        case key_up:
            return event.code == 0 ? Json(key_name(event.key))
                                   : Json::array({key_name(event.key), utf8_of(event.code)});
        case mouse_down:
        case mouse_up: return mouse_button_names[event.code];
        case pad_in:
        case pad_out: return event.pad + 1;
        case pad: return Json::array({event.pad + 1, pad_control_names[event.code], event.value});
        case touch: return Json::array({event.code, event.point.x, event.point.y});
        case touch_end: return event.code;
        case pen: return Json::array({event.value, event.point.x, event.point.y});
        case text:
        case compose: return event.text;
        default: return Json::array({event.point.x, event.point.y});
        }
    };
    return {std::string(names[static_cast<std::size_t>(event.type)]), value()};
}

Result<InputEvent> read_input_event(const Json::Member& member, std::span<const Action> actions) {
    const auto& [key, value] = member;
    const auto known = std::ranges::find(names, key);
    if (known == names.end()) {
        return Problem{fmt::format("{} is no kind of event{}", in_quotes(key), hint(key, names_of(names)))};
    }
    const auto type = static_cast<InputEvent::Type>(known - names.begin());
    if (std::string objection = shape_objection(member, parts_of(type, value)); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    const double first = (value.is_array() ? value.item(0) : value).number();
    const Vec2 rest{value.item(1).number(), value.item(2).number()};
    switch (type) {
    case press:
    case release: {
        const Result<std::size_t> action = find_action(actions, value.text());
        return action ? Result<InputEvent>({.type = type, .action = *action}) : action.problem();
    }
    case key_down:
    case key_up: return key_event(type, value);
    case mouse_down:
    case mouse_up: return InputEvent{.type = type, .code = index_in(mouse_button_names, value)};
    case pad_in:
    case pad_out: return InputEvent{.type = type, .pad = static_cast<std::uint8_t>(first - 1)};
    case pad:
        return InputEvent{.type = type,
                          .code = index_in(pad_control_names, value.item(1)),
                          .pad = static_cast<std::uint8_t>(first - 1),
                          .value = rest.y};
    case touch:
    case touch_end: return InputEvent{.type = type, .point = rest, .code = static_cast<std::uint32_t>(first)};
    case pen: return InputEvent{.type = type, .point = rest, .value = first};
    case text:
    case compose: return InputEvent{.type = type, .text = std::string(value.text())};
    default: return InputEvent{.type = type, .point = to_vector(value).xy()};
    }
}

} // namespace pinwheel
