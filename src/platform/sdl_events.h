// Between SDL's event queue and our events.
#pragma once

#include "platform/event.h"
#include "platform/sdl.h"

namespace pinwheel {

/// Nothing for an event that we have no use for. Call it exactly once for each event that leaves the queue.
std::optional<WindowEvent> translate_event(const SDL_Event& event, SDL_Window* window);

/// Adds to the queue, from any thread.
void post_event(WindowEvent event);

/// SDL tells of a pen's axes one at a time. Returns whether the event was about one.
bool follow_pen(const SDL_Event& event, PenEvent& pen);

} // namespace pinwheel
