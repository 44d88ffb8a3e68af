#pragma once

#include "player/screen/play_monitor.h"
#include "profiler/profile.h"
#include "profiler/stopwatch.h"

namespace pinwheel::profiler {

/// Measures a live game while anyone is looking, and shows the overlay.
class Monitor : public PlayMonitor {
public:
    Profile profile;
    bool shows_overlay = false;
    /// Whether something other than the overlay wants frames.
    bool is_wanted = false;

    /// The backtick, unless the game has a use for it.
    bool takes(const WindowEvent& event, const World& world) override;
    void begin_frame(LiveGame& play) override;
    void paint(WorldPainter& painter, DrawList& list) override;
    /// A frame in which a paused game has not moved is dropped, so that the history stands still.
    void end_frame(LiveGame& play) override;

    /// Before it is shown another game.
    void forget();
    /// How many it has added to the profile.
    std::size_t frames() const { return frames_; }

private:
    std::optional<Stopwatch> stopwatch_;
    std::int64_t tick_before_ = 0;
    std::size_t frames_ = 0;
    /// For the overlay, as of a moment ago.
    Json behaviors_;
};

} // namespace pinwheel::profiler
