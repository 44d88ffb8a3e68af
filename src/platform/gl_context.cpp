#include "platform/gl_context.h"

#include "platform/window_icon.h"

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>
#include <SDL3/SDL_video.h>

#include <cstdlib>

namespace pinwheel {
namespace {

/// The one driver worth trying; empty where there is no display, and null where SDL may choose. Left to
/// itself on Linux, SDL tries them all, and their libraries print complaints.
const char* likely_driver() {
#ifdef __linux__
    const auto is_set = [](const char* name) {
        const char* value = std::getenv(name);
        return value && *value;
    };
    if (!is_set("WAYLAND_DISPLAY")) {
        return is_set("DISPLAY") ? "x11" : "";
    }
#endif
    return nullptr;
}

/// SDL falls back on these when it finds no display, and their windows can never be seen.
bool is_blind(std::string_view driver) {
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

} // namespace

GlFunction load_gl_function(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

Result<GlContext> GlContext::offscreen() {
    // SDL would turn Ctrl+C into an event, and here nobody reads events.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    GlContext context;
    const bool started = context.start_video();
    SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    if (!started) {
        return sdl_problem("cannot start drawing without a display");
    }
    if (const Status created = context.create("Pinwheel", {1, 1}); !created) {
        return created.problem();
    }
    return context;
}

Result<GlContext> GlContext::on_display(const std::string& title, PixelSize size) {
    Problem no_display{"there is no display to open a window on"};
    if (const char* driver = likely_driver()) {
        if (*driver == '\0') {
            return no_display;
        }
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, driver);
    }
    // SDL's defaults suit a full-screen game, not a window among others.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetAppMetadata("Pinwheel", nullptr, "pinwheel");

    GlContext context;
    if (!context.start_video() || is_blind(context.driver_.get())) {
        return no_display;
    }
    if (const Status created = context.create(title, size); !created) {
        return created.problem();
    }
    set_window_icon(context.window_.get());
    return context;
}

bool GlContext::start_video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO)) {
        driver_.reset(SDL_GetCurrentVideoDriver());
    }
    return driver_ != nullptr;
}

void GlContext::StopVideo::operator()(const char* /*driver*/) const {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
}

Status GlContext::create(const std::string& title, PixelSize size) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLAttr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    window_.reset(
        SDL_CreateWindow(title.c_str(), size.width, size.height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY));
    if (window_) {
        context_.reset(SDL_GL_CreateContext(window_.get()));
    }
    if (!context_) {
        return sdl_problem("cannot start OpenGL ES 3; is a graphics driver such as Mesa installed?");
    }
    return {};
}

} // namespace pinwheel
