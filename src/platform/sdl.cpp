#include "platform/sdl.h"

#include <SDL3/SDL_mouse.h>
#include <SDL3/SDL_video.h>
#include <fmt/core.h>

namespace pinwheel {

void SdlRelease::operator()(char* text) const {
    SDL_free(text);
}

void SdlRelease::operator()(SDL_Cursor* cursor) const {
    SDL_DestroyCursor(cursor);
}

void SdlRelease::operator()(SDL_GLContextState* context) const {
    SDL_GL_DestroyContext(context);
}

void SdlRelease::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

Problem sdl_problem(std::string_view what) {
    return {fmt::format("{} ({})", what, SDL_GetError())};
}

} // namespace pinwheel
