#include "sim/input/input.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// The dead zone is round, and what lies beyond it is stretched to begin at 0.
Vec2 processed(Vec2 raw, const Action& action) {
    const double size = length(raw);
    if (size <= action.dead_zone) {
        return {};
    }
    const Vec2 value = raw / size * ((std::min(size, 1.0) - action.dead_zone) / (1 - action.dead_zone));
    // Adding zero turns -0 into 0.
    return {value.x * action.scale.x + 0.0, value.y * action.scale.y + 0.0};
}

Vec2 smoothed(Vec2 from, Vec2 to, const Action& action) {
    const double gap = length(to - from);
    const double step = action.smooth > 0 ? std::abs(action.scale.x) * tick_seconds / action.smooth : gap;
    return gap <= step * (1 + 1e-9) ? to : from + (to - from) * (step / gap);
}

Vec2 value_of(const Devices& devices, const Action& action, const ActionBinding& binding) {
    const auto strength_of = [&](const Chord& chord) {
        double weakest = 1;
        for (const Control& control : chord) {
            weakest = std::min(weakest, devices.strength(control, action.pad));
        }
        return weakest;
    };
    const double first = strength_of(binding[0]);
    return binding.size() > 1 ? Vec2{strength_of(binding[1]) - first, strength_of(binding[3]) - strength_of(binding[2])}
                              : Vec2{first, 0};
}

std::uint8_t bindings_down(const Devices& devices, const Action& action) {
    return static_cast<std::uint8_t>(std::ranges::count_if(action.bindings, [&](const ActionBinding& binding) {
        return length(value_of(devices, action, binding)) >= action.threshold;
    }));
}

} // namespace

bool Input::is_live(const Action& action) const {
    auto above = contexts.begin();
    double priority = 0;
    if (!action.context.empty()) {
        above = std::ranges::find(contexts, action.context,
                                  [](const PushedContext& pushed) { return pushed.context.name; });
        if (above == contexts.end()) {
            return false;
        }
        priority = above++->context.priority;
    }
    for (auto other = contexts.begin(); other != contexts.end(); ++other) {
        const InputContext& context = other->context;
        if (context.blocks && (context.priority > priority || (context.priority == priority && other >= above))) {
            return false;
        }
    }
    return true;
}

Vec2 Input::raw_value(const Action& action, const ActionState& state) const {
    Vec2 strongest{state.forced ? 1.0 : 0, 0};
    for (const ActionBinding& binding : action.bindings) {
        const Vec2 value = value_of(*this, action, binding);
        strongest = dot(value, value) > dot(strongest, strongest) ? value : strongest;
    }
    return action.is_vector ? strongest : Vec2{length(strongest), 0};
}

bool Input::is_down(const Action& action, const ActionState& state) const {
    return state.is_live && length(raw_value(action, state)) >= action.threshold;
}

void Input::begin_tick(std::span<const InputEvent> events, std::span<const Action> bindings, const Affine& to_world) {
    forget_last_tick();
    for (std::size_t i = 0; i < actions.size(); ++i) {
        ActionState& state = actions[i];
        state.button.clear_edges();
        if (!std::exchange(state.is_live, is_live(bindings[i])) && state.is_live) {
            state.button = {.down = is_down(bindings[i], state)};
        }
    }
    std::array<std::uint8_t, max_actions> held;
    held.fill(UINT8_MAX);
    const auto follow = [&] {
        for (std::size_t i = 0; i < actions.size(); ++i) {
            Button& button = actions[i].button;
            button.set(is_down(bindings[i], actions[i]));
            // A key that is held from before a menu opened must not keep the action's other keys from working.
            if (actions[i].is_live && !bindings[i].context.empty()) {
                const std::uint8_t count = bindings_down(*this, bindings[i]);
                button.pressed = std::exchange(held[i], count) < count || button.pressed;
            }
        }
    };
    // What lasted only for the last tick ends first, so that it can begin again.
    if (!events.empty()) {
        follow();
    }
    for (const InputEvent& event : events) {
        const bool forces = event.type == InputEvent::Type::press || event.type == InputEvent::Type::release;
        // An edit may have taken the action away.
        if (forces && event.action < actions.size()) {
            actions[event.action].forced = event.type == InputEvent::Type::press;
        }
        if (event.type == InputEvent::Type::click) {
            apply({.type = InputEvent::Type::pointer_down, .point = event.point}, to_world);
            follow();
            apply({.type = InputEvent::Type::pointer_up, .point = event.point}, to_world);
        } else {
            apply(event, to_world);
        }
        follow();
    }
    follow_fingers(to_world);
    for (std::size_t i = 0; i < actions.size(); ++i) {
        ActionState& state = actions[i];
        const Vec2 raw = state.is_live ? raw_value(bindings[i], state) : Vec2();
        state.button.set(length(raw) >= bindings[i].threshold);
        state.value = smoothed(state.value, processed(raw, bindings[i]), bindings[i]);
        state.buffered = state.button.pressed ? 1 : state.buffered > 0 && state.is_live ? state.buffered + 1 : 0;
    }
}

} // namespace pinwheel
