// What this layer's sources share. SDL's types are only named here, so its headers stay out of ours.
#pragma once

#include "base/result.h"

#include <memory>
#include <string_view>

struct SDL_Cursor;
struct SDL_GLContextState;
struct SDL_Window;
union SDL_Event;

namespace pinwheel {

struct SdlRelease {
    void operator()(char* text) const;
    void operator()(SDL_Cursor* cursor) const;
    void operator()(SDL_GLContextState* context) const;
    void operator()(SDL_Window* window) const;
};

template <typename T>
using SdlOwned = std::unique_ptr<T, SdlRelease>;
using SdlText = SdlOwned<char>;

/// `what` failed, followed by SDL's reason.
Problem sdl_problem(std::string_view what);

} // namespace pinwheel
