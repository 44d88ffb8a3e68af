// Between SDL's event queue and our events.
#pragma once

#include "platform/event.h"
#include "platform/sdl.h"

namespace pinwheel {

/// Nothing for an event that we have no use for. Call it exactly once for each event that leaves the queue.
std::optional<WindowEvent> translate_event(const SDL_Event& event, SDL_Window* window);

/// Adds to the queue, from any thread.
void post_event(WindowEvent event);

} // namespace pinwheel
