#pragma once

namespace pinwheel {

/// If it succeeds, end with `SDL_QuitSubSystem(SDL_INIT_AUDIO)`.
bool start_audio();

} // namespace pinwheel
