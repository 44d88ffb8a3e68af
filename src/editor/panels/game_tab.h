#pragma once

#include "editor/easel.h"
#include "editor/session.h"
#include "platform/event.h"

namespace pinwheel {

class PlayMonitor;

/// What the player sees: the running game, or else a preview of how it will begin.
class GameTab {
public:
    explicit GameTab(PlayMonitor& monitor) : monitor_(&monitor) {}

    void draw(Session& session, Easel& easel);
    /// During play, a small view in a corner of `area`. A click on it gives the game the input, until one elsewhere.
    void draw_inset(Session& session, Easel& easel, const Rect& area);
    /// The same in `box`, which has an `inset_size`. There must be a play.
    void draw_inset_at(Session& session, Easel& easel, Rect box);
    static Vec2 inset_size(double width);

    /// Call once a frame, whichever tab shows. When the game loses the input, its keys are let go.
    void update_focus(Session& session);
    bool has_input() const { return has_input_; }
    /// Passes the event to the game if that has the input.
    void handle(Session& session, const WindowEvent& event) const;

private:
    /// `is_whole` is whether there is room for the profiler's overlay.
    void show(LiveGame& play, Easel& easel, const Rect& area, bool is_whole) const;

    PlayMonitor* monitor_;
    Vec2 corner_;
    bool inset_is_chosen_ = false;
    bool has_input_ = false;
};

} // namespace pinwheel
