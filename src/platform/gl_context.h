#pragma once

#include "base/pixels.h"
#include "platform/sdl.h"

#include <string>

namespace pinwheel {

using GlFunction = void (*)();

/// The address of a GL function for the current context, or null.
GlFunction load_gl_function(const char* name);

/// An OpenGL ES 3 context with the surface it draws to. A new one is current. It must outlive all that uses it.
class GlContext {
public:
    /// Needs no display or GPU. It has no picture of its own, so draw to a render target.
    static Result<GlContext> offscreen();

private:
    friend class Window;

    struct StopVideo {
        void operator()(const char* driver) const;
    };

    GlContext() = default;
    /// Its window starts hidden.
    static Result<GlContext> on_display(const std::string& title, PixelSize size);
    bool start_video();
    Status create(const std::string& title, PixelSize size);

    /// The name of SDL's video driver, held as our share in keeping that driver running.
    std::unique_ptr<const char, StopVideo> driver_;
    SdlOwned<SDL_Window> window_;
    SdlOwned<SDL_GLContextState> context_;
};

} // namespace pinwheel
