#pragma once

#include "editor/scene/picking.h"

namespace pinwheel {

/// What the left button does in the Scene tab: it selects, pulls a rubber band, or moves the selection. Places are in
/// the window's pixels.
class ScenePointer {
public:
    /// `adding` is whether Shift or Ctrl is held. A double click reaches into a placed container.
    void press(Session& session, const SceneView& view, Vec2 pixel, bool adding, bool twice);
    /// The button is still down.
    void drag(Session& session, const SceneView& view, Vec2 pixel);
    void release(Session& session);
    /// Puts back what was being moved.
    void cancel(Session& session);

    /// In the world, while one is being pulled.
    std::optional<Rect> band() const;

private:
    enum class State : std::uint8_t { idle, on_object, on_nothing, moving, banding };

    State state_ = State::idle;
    /// In the world, so that the view may be zoomed during a drag.
    Vec2 from_;
    Vec2 to_;
    /// What is selected if the button comes up without having moved.
    Selection on_click_;
};

} // namespace pinwheel
