#include "editor/scene/scene_pointer.h"

#include "base/trig.h"
#include "editor/scene/joint_figure.h"
#include "editor/ui/rects.h"

#include <cmath>
#include <set>

namespace pinwheel {
namespace {

/// In units of the interface. A hand that clicks is never quite still.
constexpr double slack = 4;
constexpr double snapped_degrees = 15;

} // namespace

void ScenePointer::press(Session& session, const SceneView& view, Vec2 pixel, Modifiers held, bool twice) {
    const ShownWorld shown(session);
    const Selection before =
        session.selection().of == Selection::Of::objects ? session.selection() : shown.selection_of({});
    from_ = to_ = view.to_world(pixel);
    held_ = held;
    if (const Entity joint = selected_joint(shown, before);
        joint && length(far_end_of(shown.world(), view, joint) - pixel) <= joint_grip * view.scale) {
        state_ = State::on_joint_end;
        return;
    }
    const std::optional<SelectionBox> box = selection_box(shown, before);
    if (const std::optional<Handle> handle = box ? handle_at(*box, view, pixel) : std::nullopt) {
        state_ = State::on_handle;
        box_ = *box;
        handle_ = *handle;
        return;
    }
    const bool adding = held.shift || held.control;
    const Entity hit = object_at(shown, view, pixel);
    if (!hit) {
        state_ = State::on_nothing;
        on_click_ = adding ? before : shown.selection_of({});
        return;
    }
    state_ = State::on_object;
    const std::string id =
        shown.id_of(twice || session.is_selected_object(shown.id_of(hit)) ? hit : whole_of(shown, hit));
    on_click_ = adding ? before.toggled(id) : shown.selection_of({id});
    // A press on a part of the selection keeps the rest, since it may be the start of moving them all.
    if (!session.is_selected_object(id)) {
        session.select(on_click_);
    }
}

void ScenePointer::drag(Session& session, SceneTools& tools, Vec2 pixel, Modifiers held) {
    const Vec2 point = tools.view.to_world(pixel);
    const bool keys_changed = std::exchange(held_, held) != held;
    if (std::exchange(to_, point) == point && !keys_changed) {
        return;
    }
    if (const Vec2 travel = (to_ - from_) * tools.view.zoom; dot(travel, travel) > slack * slack) {
        if (state_ == State::on_object || state_ == State::on_handle) {
            state_ = state_ == State::on_object ? State::moving : State::pulling;
            manipulation_ = Manipulation(ShownWorld(session), session.selection());
        } else if (state_ == State::on_joint_end) {
            state_ = State::tying;
        } else if (state_ == State::on_nothing) {
            state_ = held.shift ? State::panning : State::banding;
        }
    }
    Vec2 offset = to_ - from_;
    if (state_ == State::moving) {
        if (held.shift) {
            (std::abs(offset.x) < std::abs(offset.y) ? offset.x : offset.y) = 0;
        }
        set_object_values(session, "Move", manipulation_.moved(offset, tools.snap_grid()));
    } else if (state_ == State::pulling) {
        pull(session, tools, held);
    } else if (state_ == State::tying) {
        const ShownWorld shown(session);
        if (const Entity joint = selected_joint(shown, session.selection())) {
            set_object_values(session, "Tie", far_end_moved_to(shown, joint, to_));
        }
    } else if (state_ == State::banding) {
        select_band(session);
    } else if (state_ == State::panning) {
        tools.view.center = tools.view.center - offset;
        to_ = from_;
    }
}

void ScenePointer::pull(Session& session, const SceneTools& tools, Modifiers held) const {
    if (!handle_.turns()) {
        set_object_values(
            session, "Resize",
            manipulation_.resized(box_, {handle_.side, to_ - from_, tools.snap_grid(), held.shift, held.alt}));
        return;
    }
    const Vec2 before = from_ - box_.pivot;
    const Vec2 now = to_ - box_.pivot;
    const double degrees = trig::atan2(cross(before, now), dot(before, now)) * 180 / trig::pi;
    const double step = held.shift || tools.snap ? snapped_degrees : 1;
    set_object_values(session, "Rotate", manipulation_.turned(box_, std::round(degrees / step) * step));
}

void ScenePointer::select_band(Session& session) const {
    Selection all = on_click_;
    const std::set<std::string> kept(all.ids.begin(), all.ids.end());
    for (std::string& id : objects_within(ShownWorld(session), *band())) {
        if (!kept.contains(id)) {
            all.ids.push_back(std::move(id));
        }
    }
    session.select(std::move(all));
}

void ScenePointer::release(Session& session) {
    if (state_ == State::moving || state_ == State::pulling || state_ == State::tying) {
        session.end_gesture();
    } else if (state_ == State::on_object || state_ == State::on_nothing) {
        session.select(on_click_);
    }
    state_ = State::idle;
}

void ScenePointer::cancel(Session& session) {
    if (const State was = std::exchange(state_, State::idle);
        was == State::moving || was == State::pulling || was == State::tying) {
        session.cancel_gesture();
    }
}

std::optional<Rect> ScenePointer::band() const {
    return state_ == State::banding ? std::optional(spanned(from_, to_)) : std::nullopt;
}

std::string_view ScenePointer::advice() const {
    if (state_ == State::tying) {
        return "Drop it on another body, or on nothing for the world · Esc puts it back";
    }
    if (state_ == State::pulling) {
        return handle_.turns() ? "Shift turns in steps · Esc puts it back"
                               : "Shift keeps the proportions · Alt pulls from the middle";
    }
    return state_ == State::moving ? "Shift keeps to one axis · Esc puts it back" : "";
}

} // namespace pinwheel
