#include "platform/window.h"

#include "platform/clock.h"
#include "platform/sdl_events.h"

#include <SDL3/SDL_clipboard.h>
#include <SDL3/SDL_events.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// X11 and Windows size windows in pixels, whatever the display's scale; the others report a scale of 1 here.
void fit_to_display(SDL_Window* window, PixelSize size) {
    const SDL_DisplayID display = SDL_GetDisplayForWindow(window);
    const Vec2 wanted = size.vec() * std::max(1.0F, SDL_GetDisplayContentScale(display));
    size = {static_cast<int>(wanted.x), static_cast<int>(wanted.y)};
    if (SDL_Rect room; SDL_GetDisplayUsableBounds(display, &room)) {
        size = {std::min(size.width, room.w), std::min(size.height, room.h)};
    }
    SDL_SetWindowSize(window, size.width, size.height);
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED_DISPLAY(display), SDL_WINDOWPOS_CENTERED_DISPLAY(display));
}

SDL_SystemCursor system_cursor(Cursor shape) {
    switch (shape) {
    case Cursor::arrow: break;
    case Cursor::text: return SDL_SYSTEM_CURSOR_TEXT;
    case Cursor::hand: return SDL_SYSTEM_CURSOR_POINTER;
    case Cursor::move: return SDL_SYSTEM_CURSOR_MOVE;
    case Cursor::resize_horizontal: return SDL_SYSTEM_CURSOR_EW_RESIZE;
    case Cursor::resize_vertical: return SDL_SYSTEM_CURSOR_NS_RESIZE;
    case Cursor::resize_rising: return SDL_SYSTEM_CURSOR_NESW_RESIZE;
    case Cursor::resize_falling: return SDL_SYSTEM_CURSOR_NWSE_RESIZE;
    case Cursor::not_allowed: return SDL_SYSTEM_CURSOR_NOT_ALLOWED;
    }
    return SDL_SYSTEM_CURSOR_DEFAULT;
}

} // namespace

Result<Window> Window::open(const std::string& title, PixelSize size) {
    auto gl = GlContext::on_display(title, size);
    if (!gl) {
        return gl.problem();
    }
    Window window(std::move(*gl));
    fit_to_display(window.handle(), size);
    SDL_ShowWindow(window.handle());
    SDL_SyncWindow(window.handle());
    window.has_vsync_ = SDL_GL_SetSwapInterval(1);
    return window;
}

void Window::present() {
    SDL_GL_SwapWindow(handle());
}

PixelSize Window::size() const {
    PixelSize size;
    SDL_GetWindowSizeInPixels(handle(), &size.width, &size.height);
    return size;
}

double Window::display_scale() const {
    const double scale = SDL_GetWindowDisplayScale(handle());
    return scale > 0 ? scale : 1;
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(handle(), title.c_str());
}

void Window::set_cursor(Cursor shape) {
    if (shape == cursor_shape_) {
        return;
    }
    SdlOwned<SDL_Cursor> cursor(SDL_CreateSystemCursor(system_cursor(shape)));
    SDL_SetCursor(cursor.get());
    cursor_ = std::move(cursor);
    cursor_shape_ = shape;
}

void Window::lock_pointer(bool on) {
    if (on != SDL_GetWindowRelativeMouseMode(handle())) {
        SDL_SetWindowRelativeMouseMode(handle(), on);
    }
}

void Window::set_text_input(bool on) {
    if (on != SDL_TextInputActive(handle())) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)(handle());
    }
}

void Window::set_caret(const std::optional<Rect>& caret) {
    if (caret) {
        const auto units = [&](double pixels) {
            return static_cast<int>(pixels / SDL_GetWindowPixelDensity(handle()));
        };
        const SDL_Rect area{units(caret->min.x), units(caret->min.y), 1, units(caret->size().y)};
        SDL_SetTextInputArea(handle(), &area, 0);
    }
}

void Window::set_pads(bool on) {
    if (on != (pads_ != nullptr)) {
        pads_ = on ? std::make_unique<Gamepads>() : nullptr;
    }
}

void Window::play_sound(std::span<const float> samples) {
    if (!loudspeaker_) {
        loudspeaker_ = std::make_unique<Loudspeaker>();
    }
    loudspeaker_->play(samples);
}

std::string Window::clipboard() const {
    const SdlText text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

std::string Window::clipboard(const char* type) const {
    std::size_t size = 0;
    const SdlText bytes(static_cast<char*>(SDL_GetClipboardData(type, &size)));
    return bytes ? std::string(bytes.get(), size) : "";
}

void Window::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::optional<WindowEvent> Window::poll_event() {
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        if (auto event = pads_ ? pads_->translate(raw) : std::nullopt) {
            return event;
        }
        if (follow_pen(raw, pen_)) {
            return pen_;
        }
        if (auto event = translate_event(raw, handle())) {
            return event;
        }
    }
    return std::nullopt;
}

std::optional<WindowEvent> Window::wait_event(double seconds) {
    constexpr double longest_sleep = 3600;
    const double deadline = monotonic_seconds() + seconds;
    // SDL also wakes for events that mean nothing to us.
    while (true) {
        auto event = poll_event();
        const double left = deadline - monotonic_seconds();
        if (event || !(left > 0)) {
            return event;
        }
        SDL_WaitEventTimeout(nullptr, static_cast<Sint32>(std::ceil(std::min(left, longest_sleep) * 1000)));
    }
}

} // namespace pinwheel
