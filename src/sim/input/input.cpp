#include "sim/input/input.h"

#include <algorithm>

namespace pinwheel {
namespace {

void clear_edges(Button& button) {
    button = {.down = button.down, .held = button.down ? button.held + 1 : 0};
}

void apply(Input& input, const InputEvent& event) {
    using enum InputEvent::Type;
    switch (event.type) {
    case press:
    case release:
        // An edit may have taken the action away.
        if (event.action < input.actions.size()) {
            input.actions[event.action].forced = event.type == press;
        }
        return;
    case key_down:
    case key_up: input.keys[static_cast<std::size_t>(event.key)].set(event.type == key_down); return;
    case pointer: break;
    case pointer_up: input.pointer_button.set(false); break;
    case pointer_down:
    case click:
        input.clicks.push_back(event.point);
        input.pointer_button.set(true);
        input.pointer_button.set(event.type == pointer_down);
        break;
    }
    input.pointer = event.point;
}

} // namespace

void Input::begin_tick(std::span<const InputEvent> events, std::span<const Action> bindings) {
    std::ranges::for_each(keys, clear_edges);
    std::ranges::for_each(actions, clear_edges, &ActionState::button);
    clear_edges(pointer_button);
    clicks.clear();
    for (const InputEvent& event : events) {
        apply(*this, event);
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const bool by_key = std::ranges::any_of(bindings[i].keys, [&](Key bound) { return key(bound).down; });
            actions[i].button.set(actions[i].forced || by_key);
        }
    }
}

} // namespace pinwheel
