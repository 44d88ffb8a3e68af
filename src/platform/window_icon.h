#pragma once

#include "platform/sdl.h"

namespace pinwheel {

/// The pinwheel of packaging/pinwheel.svg, for a desktop that does not take it from the desktop entry.
void set_window_icon(SDL_Window* window);

} // namespace pinwheel
