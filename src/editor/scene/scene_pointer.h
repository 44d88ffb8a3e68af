#pragma once

#include "editor/scene/manipulation.h"
#include "editor/scene/scene_tools.h"
#include "platform/event.h"

namespace pinwheel {

/// What the left button does in the Scene and Container tabs: it selects, pulls a rubber band, pans, or moves, resizes
/// or turns the selection. Places are in the window's pixels.
class ScenePointer {
public:
    /// A double click, `twice`, reaches into a placed container.
    void press(Session& session, const SceneView& view, Vec2 pixel, Modifiers held, bool twice);
    /// The button is still down.
    void drag(Session& session, SceneTools& tools, Vec2 pixel, Modifiers held);
    void release(Session& session);
    /// Puts back what was being changed.
    void cancel(Session& session);

    /// In the world, while one is being pulled.
    std::optional<Rect> band() const;
    /// What the keys can do for the drag that is going on; empty if none is.
    std::string_view advice() const;

private:
    enum class State : std::uint8_t {
        idle,
        on_object,
        on_handle,
        on_joint_end,
        on_nothing,
        moving,
        pulling,
        tying,
        banding,
        panning
    };

    void pull(Session& session, const SceneTools& tools, Modifiers held) const;
    void select_band(Session& session) const;

    State state_ = State::idle;
    /// In the world, so that the view may be zoomed during a drag.
    Vec2 from_;
    Vec2 to_;
    Modifiers held_;
    /// What is selected if the button comes up without having moved.
    Selection on_click_;
    Manipulation manipulation_;
    SelectionBox box_;
    Handle handle_;
};

} // namespace pinwheel
