#include "platform/sdl_events.h"

#include <SDL3/SDL_events.h>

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
    switch (event.button) {
    case SDL_BUTTON_LEFT: return PointerButtonEvent{position, PointerButton::left, event.down};
    case SDL_BUTTON_RIGHT: return PointerButtonEvent{position, PointerButton::right, event.down};
    case SDL_BUTTON_MIDDLE: return PointerButtonEvent{position, PointerButton::middle, event.down};
    default: return std::nullopt;
    }
}

ResizeEvent resize_event(SDL_Window* window) {
    ResizeEvent event;
    SDL_GetWindowSizeInPixels(window, &event.size.width, &event.size.height);
    return event;
}

} // namespace

std::optional<WindowEvent> translate_event(const SDL_Event& event, SDL_Window* window) {
    const auto pixels = [window](float x, float y) { return Vec2{x, y} * SDL_GetWindowPixelDensity(window); };
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: return key_event(event.key);
    case SDL_EVENT_TEXT_INPUT: return TextEvent{event.text.text};
    case SDL_EVENT_MOUSE_MOTION: return PointerMoveEvent{pixels(event.motion.x, event.motion.y)};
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
