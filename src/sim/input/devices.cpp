#include "sim/input/devices.h"

#include <algorithm>

namespace pinwheel {
namespace {

using enum InputEvent::Type;
using Source = Control::Source;

double pad_strength(const Devices::Pad& pad, const Control& control) {
    if (control.source == Source::pad_button) {
        return pad.values[control.code];
    }
    const std::size_t axis = pad_button_count + std::size_t{2} * control.code;
    return along({pad.values[axis], pad.values[axis + 1]}, control.way);
}

Way way_of(bool is_vertical, bool is_positive) {
    return is_vertical ? (is_positive ? Way::down : Way::up) : (is_positive ? Way::right : Way::left);
}

} // namespace

double Devices::strength(const Control& control, std::size_t pad) const {
    // The right one of two modifiers is four further on the USB page.
    constexpr std::size_t to_right = 4;
    switch (control.source) {
    case Source::key: return keys[control.code].down;
    case Source::letter: return std::ranges::count(letters, control.code, &std::pair<Key, char32_t>::second) > 0;
    case Source::modifier: return keys[control.code].down || keys[control.code + to_right].down;
    case Source::mouse: return control.code == 0 ? pointer_button.down : mouse_buttons[control.code];
    case Source::wheel: return along({wheel.x, -wheel.y}, control.way) > 0;
    case Source::gesture: return touches.strength(static_cast<GestureKind>(control.code), control.way);
    case Source::pad_button:
    case Source::stick: break;
    }
    double strongest = 0;
    for (std::size_t index = 0; index < pads.size(); ++index) {
        if (pads[index].is_connected && (pad == 0 || pad == index + 1)) {
            strongest = std::max(strongest, pad_strength(pads[index], control));
        }
    }
    return strongest;
}

void Devices::forget_last_tick() {
    std::ranges::for_each(keys, &Button::clear_edges);
    pointer_button.clear_edges();
    touches.begin_tick();
    clicks.clear();
    wheel = {};
    look = {};
    typed.clear();
    plugged.clear();
    last_pressed.reset();
}

void Devices::apply(const InputEvent& event, const Affine& to_world) {
    switch (event.type) {
    case press:
    case release:
    case click: break;
    case key_down:
    case key_up: set_key(event); break;
    case InputEvent::Type::pointer:
    case pointer_down:
    case pointer_up: set_pointer(event, to_world); break;
    case mouse_down: last_pressed = {Source::mouse, event.code}; [[fallthrough]];
    case mouse_up: mouse_buttons[event.code] = event.type == mouse_down; break;
    case InputEvent::Type::wheel:
        wheel = wheel + event.point;
        last_pressed = {Source::wheel, 0,
                        way_of(event.point.y != 0, event.point.y != 0 ? event.point.y < 0 : event.point.x > 0)};
        break;
    case pad_in:
    case pad_out:
    case pad: set_pad(event); break;
    case touch:
    case touch_end: set_finger(event, to_world); break;
    case pen:
        pen_pressure = event.value;
        pen_tilt = event.point;
        break;
    case text:
        typed += event.text;
        composing.clear();
        break;
    case compose: composing = event.text; break;
    case InputEvent::Type::screen: screen = event.point; break;
    case InputEvent::Type::look: look = look + event.point; break;
    }
}

void Devices::set_key(const InputEvent& event) {
    keys[static_cast<std::size_t>(event.key)].set(event.type == key_down);
    std::erase_if(letters, [&](const auto& held) { return held.first == event.key; });
    if (event.type == key_down) {
        letters.emplace_back(event.key, event.code != 0 ? event.code : usual_letter(event.key));
        last_pressed = {Source::key, static_cast<std::uint32_t>(event.key)};
    }
}

void Devices::set_pad(const InputEvent& event) {
    Pad& device = pads[event.pad];
    if (const bool is_there = event.type != pad_out; device.is_connected != is_there) {
        device = {is_there};
        plugged.emplace_back(event.pad, is_there);
    }
    if (event.type != pad) {
        return;
    }
    constexpr double pushed = 0.5;
    if (std::abs(std::exchange(device.values[event.code], event.value)) < pushed && std::abs(event.value) >= pushed) {
        const auto axis = static_cast<std::uint32_t>(event.code - pad_button_count);
        last_pressed = event.code < pad_button_count
                           ? Control{Source::pad_button, event.code}
                           : Control{Source::stick, axis / 2, way_of(axis % 2 == 1, event.value > 0)};
    }
}

void Devices::set_pointer(const InputEvent& event, const Affine& to_world) {
    pointer = event.point;
    const bool goes_down = event.type == pointer_down;
    if (goes_down) {
        clicks.push_back(pointer);
        pointer_button.set(true);
        last_pressed = {Source::mouse, 0};
    }
    if (goes_down || touches.find(mouse_finger) != nullptr) {
        touches.move(mouse_finger, to_world.inverse().point(pointer));
    }
    if (event.type == pointer_up) {
        pointer_button.set(false);
        touches.lift(mouse_finger);
    }
}

void Devices::set_finger(const InputEvent& event, const Affine& to_world) {
    const bool is_new = event.type == touch && touches.find(event.code) == nullptr;
    if (event.type == touch) {
        touches.move(event.code, event.point);
    }
    if (is_new) {
        clicks.push_back(to_world.point(event.point));
    }
    if (!touches.fingers().empty()) {
        pointer = to_world.point(touches.fingers().front().at);
    }
    if (event.type == touch_end) {
        touches.lift(event.code);
    }
    pointer_button.set(!touches.fingers().empty());
}

void Devices::follow_fingers(const Affine& to_world) {
    // The world moves under a finger that rests, and the view over a pointer that a tape has left in the world.
    if (!touches.fingers().empty() && touches.fingers().front().id != mouse_finger) {
        pointer = to_world.point(touches.fingers().front().at);
    } else if (!touches.fingers().empty()) {
        touches.move(mouse_finger, to_world.inverse().point(pointer));
    }
    touches.end_tick();
}

} // namespace pinwheel
