#include "platform/sdl_events.h"

#include <SDL3/SDL_events.h>

#include <array>

namespace pinwheel {
namespace {

KeyEvent key_event(const SDL_KeyboardEvent& event) {
    const auto held = [&](SDL_Keymod modifier) { return (event.mod & modifier) != 0; };
    // Keys that print nothing have control codes, or codes beyond Unicode.
    const bool prints = event.key >= SDLK_SPACE && event.key != SDLK_DELETE && event.key <= 0x10ffff;
    return {
        .key = event.scancode <= UINT8_MAX ? static_cast<Key>(event.scancode) : Key::none,
        .down = event.down,
        .character = prints ? event.key : 0,
        .modifiers = {held(SDL_KMOD_SHIFT), held(SDL_KMOD_CTRL), held(SDL_KMOD_ALT), held(SDL_KMOD_GUI)},
        .repeat = event.repeat,
    };
}

std::optional<WindowEvent> button_event(const SDL_MouseButtonEvent& event, Vec2 position) {
    // By SDL's numbers, from 1.
    constexpr std::array buttons = {PointerButton::left, PointerButton::middle, PointerButton::right,
                                    PointerButton::back, PointerButton::forward};
    if (event.button < 1 || event.button > buttons.size()) {
        return std::nullopt;
    }
    return PointerButtonEvent{position, buttons[event.button - 1], event.down, event.which == SDL_TOUCH_MOUSEID};
}

ResizeEvent resize_event(SDL_Window* window) {
    ResizeEvent event;
    SDL_GetWindowSizeInPixels(window, &event.size.width, &event.size.height);
    return event;
}

std::optional<WindowEvent> touch_event(const SDL_TouchFingerEvent& event, SDL_Window* window) {
    // A touchpad's fingers are at no place in the window, and a mouse or pen is the pointer already.
    if (event.touchID == SDL_MOUSE_TOUCHID || event.touchID == SDL_PEN_TOUCHID ||
        SDL_GetTouchDeviceType(event.touchID) > SDL_TOUCH_DEVICE_DIRECT) {
        return std::nullopt;
    }
    const Vec2 size = resize_event(window).size.vec();
    return TouchEvent{event.fingerID,
                      {event.x * size.x, event.y * size.y},
                      event.type == SDL_EVENT_FINGER_DOWN || event.type == SDL_EVENT_FINGER_MOTION};
}

} // namespace

bool follow_pen(const SDL_Event& event, PenEvent& pen) {
    if (event.type == SDL_EVENT_PEN_UP || event.type == SDL_EVENT_PEN_PROXIMITY_OUT) {
        pen.pressure = 0;
        return true;
    }
    const std::array axes = {&pen.pressure, &pen.tilt.x, &pen.tilt.y};
    static_assert(SDL_PEN_AXIS_PRESSURE == 0 && SDL_PEN_AXIS_XTILT == 1 && SDL_PEN_AXIS_YTILT == 2);
    if (event.type != SDL_EVENT_PEN_AXIS || event.paxis.axis >= axes.size()) {
        return false;
    }
    *axes[event.paxis.axis] = event.paxis.value;
    return true;
}

std::optional<WindowEvent> translate_event(const SDL_Event& event, SDL_Window* window) {
    const auto pixels = [window](float x, float y) { return Vec2{x, y} * SDL_GetWindowPixelDensity(window); };
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: return key_event(event.key);
    case SDL_EVENT_TEXT_INPUT: return TextEvent{event.text.text};
    case SDL_EVENT_TEXT_EDITING: return ComposeEvent{event.edit.text};
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED: return touch_event(event.tfinger, window);
    case SDL_EVENT_MOUSE_MOTION:
        return PointerMoveEvent{pixels(event.motion.x, event.motion.y), event.motion.which == SDL_TOUCH_MOUSEID,
                                SDL_GetWindowRelativeMouseMode(window)
                                    ? std::optional(Vec2{event.motion.xrel, event.motion.yrel})
                                    : std::nullopt};
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: return button_event(event.button, pixels(event.button.x, event.button.y));
    case SDL_EVENT_MOUSE_WHEEL:
        return WheelEvent{pixels(event.wheel.mouse_x, event.wheel.mouse_y), {event.wheel.x, event.wheel.y}};
    case SDL_EVENT_WINDOW_MOUSE_LEAVE: return PointerLeaveEvent{};
    case SDL_EVENT_DROP_FILE: return FileDropEvent{event.drop.data, pixels(event.drop.x, event.drop.y)};
    case SDL_EVENT_WINDOW_FOCUS_GAINED: return FocusEvent{true};
    case SDL_EVENT_WINDOW_FOCUS_LOST: return FocusEvent{false};
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED: return resize_event(window);
    case SDL_EVENT_WINDOW_EXPOSED: return ExposeEvent{};
    case SDL_EVENT_QUIT: return QuitEvent{};
    case SDL_EVENT_USER: return std::move(*std::unique_ptr<WindowEvent>(static_cast<WindowEvent*>(event.user.data1)));
    default: return std::nullopt;
    }
}

void post_event(WindowEvent event) {
    auto posted = std::make_unique<WindowEvent>(std::move(event));
    SDL_Event carrier{};
    carrier.type = SDL_EVENT_USER;
    carrier.user.data1 = posted.get();
    if (SDL_PushEvent(&carrier)) {
        // The queue owns it until `translate_event` takes it back.
        static_cast<void>(posted.release());
    }
}

} // namespace pinwheel
