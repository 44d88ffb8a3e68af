#include "player/screen/live_input.h"

#include "sim/lens.h"
#include "sim/spatial/following.h"

namespace pinwheel {
namespace {

using enum InputEvent::Type;

/// Devices report far finer steps than a hand can mean, and each would be an event on the tape.
double in_steps(double value, double steps) {
    return std::isfinite(value) ? std::round(value * steps) / steps + 0.0 : 0;
}

} // namespace

struct LiveInput::Handler {
    LiveInput& input;
    const World& world;
    Vec2 corner;
    bool may_press;

    bool may_press_at(Vec2 position) const {
        return may_press && input.view.viewport.rect().contains(position - corner);
    }

    void operator()(const KeyEvent& event) const {
        if (!event.repeat && !key_name(event.key).empty()) {
            input.set_key(event.key, event.down && may_press, event.character);
        }
    }
    void operator()(const TextEvent& event) const { type(text, event.text); }
    void operator()(const ComposeEvent& event) const { type(compose, event.text); }
    void type(InputEvent::Type kind, const std::string& words) const {
        if (may_press && world.input.takes_text) {
            input.pending_.push_back({.type = kind, .text = valid_utf8(words)});
        }
    }
    void operator()(const PointerMoveEvent& event) const {
        if (event.locked_motion) {
            input.look_ = input.look_ + *event.locked_motion * (may_press ? 1 : 0);
            input.pointer_ = input.view.viewport.rect().center();
            return;
        }
        if (!event.is_finger && input.pointer_ && input.buttons_[1] && takes_look(world)) {
            input.look_ =
                input.look_ + input.to_ui(world, event.position - corner) - input.to_ui(world, *input.pointer_);
        }
        input.pointer_ = event.is_finger ? input.pointer_ : event.position - corner;
    }
    void operator()(const PointerButtonEvent& event) const {
        if (!event.is_finger) {
            const Vec2 at = wants_cursor_locked(world) && may_press_at(event.position)
                                ? corner + input.view.viewport.rect().center()
                                : event.position;
            input.pointer_ = at - corner;
            input.set_button(world, static_cast<std::size_t>(event.button), event.down && may_press_at(at));
        }
    }
    void operator()(const WheelEvent& event) const {
        if (!event.is_finger && may_press_at(event.position)) {
            input.pending_.push_back(
                {.type = wheel, .point = {in_steps(event.notches.x, 64), in_steps(event.notches.y, 64)}});
        }
    }
    void operator()(const TouchEvent& event) const {
        if (input.fingers_.contains(event.finger) || (event.down && may_press_at(event.position))) {
            const Vec2 exact = input.to_ui(world, event.position - corner);
            const Vec2 at{in_steps(exact.x, 8), in_steps(exact.y, 8)};
            input.pointer_.reset();
            const auto known = input.fingers_.find(event.finger);
            if (known != input.fingers_.end() && takes_look(world)) {
                // The camera turns with the middle of all fingers.
                input.look_ = input.look_ + (at - known->second.at) / static_cast<double>(input.fingers_.size());
            }
            input.set_finger(event.finger, at);
        }
        if (!event.down) {
            input.set_finger(event.finger, std::nullopt);
        }
    }
    void operator()(const PenEvent& event) const { input.pen_ = event; }
    void operator()(const PadPlugEvent& event) const {
        if (event.pad < max_pads) {
            input.plugged_[event.pad] = event.connected;
            input.pads_[event.pad] = {};
            input.pending_.push_back({.type = event.connected ? pad_in : pad_out, .pad = event.pad});
        }
    }
    void operator()(const PadEvent& event) const {
        // A stick at rest is never quite still.
        constexpr double noise = 0.04;
        if (event.pad < max_pads && event.control < pad_control_names.size()) {
            const double value =
                std::clamp(in_steps(event.value, 128), event.control < pad_button_count ? 0.0 : -1.0, 1.0);
            input.plugged_[event.pad] = true;
            input.set_pad(event.pad, event.control, may_press && std::abs(value) > noise ? value : 0);
        }
    }
    void operator()(const FocusEvent& event) const {
        if (!event.focused) {
            input.release_all(world);
        }
    }
    void operator()(const auto& /*event*/) const {}
};

void LiveInput::handle(const World& world, const WindowEvent& event, Vec2 corner, bool may_press) {
    std::visit(Handler{*this, world, corner, may_press}, event);
}

Vec2 LiveInput::to_ui(const World& world, Vec2 pixel) const {
    const Vec2 size = lens_of(world).size;
    const Vec2 offset = pixel - view.viewport.corner();
    return {offset.x * size.x / view.viewport.width, offset.y * size.y / view.viewport.height};
}

Vec2 LiveInput::to_world(const World& world, Vec2 pixel) const {
    const Vec2 point = lens_of(world).to_world().point(to_ui(world, pixel));
    // A tape could not hold it.
    return std::isfinite(point.x + point.y) ? point : Vec2();
}

void LiveInput::hold_action(std::size_t action, bool down) {
    pending_.push_back({.type = down ? press : release, .action = action});
}

void LiveInput::set_key(Key key, bool down, char32_t letter) {
    if (keys_[static_cast<std::size_t>(key)] != down) {
        keys_[static_cast<std::size_t>(key)] = down;
        pending_.push_back(
            {.type = down ? key_down : key_up, .key = key, .code = down && letter != usual_letter(key) ? letter : 0});
    }
}

void LiveInput::set_button(const World& world, std::size_t button, bool down) {
    if (button >= buttons_.size() || buttons_[button] == down) {
        return;
    }
    buttons_[button] = down;
    if (button == 0) {
        pending_.push_back({.type = down ? pointer_down : pointer_up,
                            .point = pointer_ ? to_world(world, *pointer_) : world.input.pointer});
    } else {
        pending_.push_back({.type = down ? mouse_down : mouse_up, .code = static_cast<std::uint32_t>(button)});
    }
}

void LiveInput::set_pad(std::uint8_t index, std::size_t control, double value) {
    if (std::exchange(pads_[index][control], value) == value) {
        return;
    }
    const InputEvent event{.type = pad, .code = static_cast<std::uint32_t>(control), .pad = index, .value = value};
    // Of a stick, only where it ends up counts.
    if (control >= pad_button_count) {
        std::erase_if(pending_, [&](const InputEvent& other) {
            return other.type == pad && other.pad == index && other.code == control;
        });
    }
    pending_.push_back(event);
}

void LiveInput::set_finger(std::uint64_t finger, std::optional<Vec2> at) {
    auto known = fingers_.find(finger);
    if (!at) {
        if (known != fingers_.end()) {
            pending_.push_back({.type = touch_end, .code = known->second.id});
            fingers_.erase(known);
        }
        return;
    }
    if (known == fingers_.end()) {
        std::uint32_t id = 0;
        while (std::ranges::any_of(fingers_, [&](const auto& held) { return held.second.id == id; })) {
            ++id;
        }
        known = fingers_.emplace(finger, HeldFinger{id, *at}).first;
    }
    known->second.at = *at;
    const InputEvent event{
        .type = touch, .point = {std::clamp(at->x, -1e6, 1e6), std::clamp(at->y, -1e6, 1e6)}, .code = known->second.id};
    if (pending_.empty() || pending_.back() != event) {
        pending_.push_back(event);
    }
}

void LiveInput::release_all(const World& world) {
    for (const KeyName& key : key_names()) {
        set_key(key.key, false);
    }
    for (std::size_t button = 0; button < buttons_.size(); ++button) {
        set_button(world, button, false);
    }
    for (std::size_t index = 0; index < max_pads; ++index) {
        for (std::size_t control = 0; control < pad_control_names.size(); ++control) {
            set_pad(static_cast<std::uint8_t>(index), control, 0);
        }
    }
    while (!fingers_.empty()) {
        set_finger(fingers_.begin()->first, std::nullopt);
    }
}

void LiveInput::take_over(const World& world) {
    const Input& input = world.input;
    pending_.clear();
    fingers_.clear();
    for (std::size_t key = 0; key < input.keys.size(); ++key) {
        keys_[key] = input.keys[key].down;
    }
    for (std::size_t button = 0; button < buttons_.size(); ++button) {
        buttons_[button] =
            button == 0 ? input.touches.find(Input::mouse_finger) != nullptr : input.mouse_buttons[button];
    }
    std::ranges::transform(input.pads, pads_.begin(), &Input::Pad::values);
    for (const Finger& finger : input.touches.fingers()) {
        if (finger.id != Input::mouse_finger) {
            fingers_[finger.id] = {finger.id, finger.at};
        }
    }
    for (std::size_t action = 0; action < input.actions.size(); ++action) {
        if (input.actions[action].forced) {
            hold_action(action, false);
        }
    }
    release_all(world);
    for (std::size_t index = 0; index < max_pads; ++index) {
        if (plugged_[index] != input.pads[index].is_connected) {
            pending_.push_back({.type = plugged_[index] ? pad_in : pad_out, .pad = static_cast<std::uint8_t>(index)});
        }
    }
}

std::vector<InputEvent> LiveInput::take(const World& world) {
    const Input& input = world.input;
    if (pointer_ && to_world(world, *pointer_) != input.pointer) {
        pending_.push_back({.type = pointer, .point = to_world(world, *pointer_)});
    }
    if (const std::optional<PenEvent> latest = std::exchange(pen_, std::nullopt)) {
        const auto degrees = [](double tilt) { return std::clamp(in_steps(tilt, 1), -90.0, 90.0); };
        pending_.push_back({.type = pen,
                            .point = {degrees(latest->tilt.x), degrees(latest->tilt.y)},
                            .value = std::clamp(in_steps(latest->pressure, 256), 0.0, 1.0)});
    }
    if (const Vec2 turn = std::exchange(look_, {}); turn != Vec2()) {
        pending_.push_back({.type = look, .point = {in_steps(turn.x, 8), in_steps(turn.y, 8)}});
    }
    // Until the game is first drawn, there is no picture to tell of.
    if (view.target != View().target && view.target.vec() != input.screen) {
        pending_.push_back({.type = screen, .point = view.target.vec()});
    }
    return std::exchange(pending_, {});
}

} // namespace pinwheel
