#pragma once

#include "editor/space/arrangement.h"
#include "editor/space/gizmo.h"
#include "platform/event.h"

namespace pinwheel {

/// What the left button does in a 3D view: it selects, pulls a rubber band, drags the selection on its own level, or
/// pulls one of its handles. Places are in the window's pixels.
class SpacePointer {
public:
    /// A double click, `twice`, reaches the part of a thing.
    void press(Session& session, const SpaceTools& tools, Vec2 pixel, Modifiers held, bool twice);
    /// The button is still down.
    void drag(Session& session, const SpaceTools& tools, Vec2 pixel);
    void release(Session& session);
    /// Puts back what was being changed.
    void cancel(Session& session);

    std::optional<Rect> band() const;
    bool is_changing() const { return has_moved_ && (state_ == State::on_object || state_ == State::on_grip); }
    /// The handle that is held; empty if none is.
    std::string_view held_grip() const { return state_ == State::on_grip ? grip_.name : ""; }

private:
    enum class State : std::uint8_t { idle, on_object, on_grip, on_nothing };

    void pull(Session& session, const SpaceTools& tools) const;
    void slide(Session& session, const SpaceTools& tools) const;

    State state_ = State::idle;
    bool has_moved_ = false;
    Vec2 from_;
    Vec2 to_;
    /// The point of the object that was pressed on.
    Vec3 grabbed_;
    /// What is selected if the button comes up without having moved.
    Selection on_click_;
    Arrangement arrangement_;
    GizmoGrip grip_;
};

} // namespace pinwheel
