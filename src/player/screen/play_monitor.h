#pragma once

#include "player/screen/live_game.h"

namespace pinwheel {

/// How a profiler joins a window's loop. An exported game has none.
class PlayMonitor {
public:
    virtual ~PlayMonitor() = default;

    /// Whether the event was meant for it alone.
    virtual bool takes(const WindowEvent& event, const World& world) = 0;
    /// Sets the play's `meter`, or clears it.
    virtual void begin_frame(LiveGame& play) = 0;
    /// Over the game's picture.
    virtual void paint(WorldPainter& painter, DrawList& list) = 0;
    virtual void end_frame(LiveGame& play) = 0;
};

} // namespace pinwheel
