#include "editor/scene/scene_pointer.h"

#include "editor/actions/object_actions.h"

#include <set>

namespace pinwheel {
namespace {

/// In units of the interface. A hand that clicks is never quite still.
constexpr double slack = 4;

} // namespace

void ScenePointer::press(Session& session, const SceneView& view, Vec2 pixel, bool adding, bool twice) {
    const ShownWorld shown(session);
    const Selection before =
        session.selection().of == Selection::Of::objects ? session.selection() : shown.selection_of({});
    from_ = to_ = view.to_world(pixel);
    const Entity hit = object_at(shown, view, pixel);
    if (!hit) {
        state_ = State::on_nothing;
        on_click_ = adding ? before : shown.selection_of({});
        return;
    }
    state_ = State::on_object;
    const std::string id = shown.id_of(twice || before.contains(shown.id_of(hit)) ? hit : whole_of(shown, hit));
    on_click_ = adding ? before.toggled(id) : shown.selection_of({id});
    // A press on a part of the selection keeps the rest, since it may be the start of moving them all.
    if (!before.contains(id)) {
        session.select(on_click_);
    }
}

void ScenePointer::drag(Session& session, const SceneView& view, Vec2 pixel) {
    const Vec2 point = view.to_world(pixel);
    if (std::exchange(to_, point) == point) {
        return;
    }
    const Vec2 travel = (to_ - from_) * view.zoom;
    if (dot(travel, travel) > slack * slack) {
        if (state_ == State::on_object && session.can_edit()) {
            state_ = State::moving;
        } else if (state_ == State::on_nothing) {
            state_ = State::banding;
        }
    }
    if (state_ == State::moving) {
        drag_selected_objects(session, to_ - from_);
    } else if (state_ == State::banding) {
        Selection all = on_click_;
        const std::set<std::string> kept(all.ids.begin(), all.ids.end());
        for (std::string& id : objects_within(ShownWorld(session), *band())) {
            if (!kept.contains(id)) {
                all.ids.push_back(std::move(id));
            }
        }
        session.select(std::move(all));
    }
}

void ScenePointer::release(Session& session) {
    if (state_ == State::moving) {
        session.end_gesture();
    } else if (state_ == State::on_object || state_ == State::on_nothing) {
        session.select(on_click_);
    }
    state_ = State::idle;
}

void ScenePointer::cancel(Session& session) {
    if (std::exchange(state_, State::idle) == State::moving) {
        session.cancel_gesture();
    }
}

std::optional<Rect> ScenePointer::band() const {
    return state_ == State::banding ? std::optional(rect_between(from_, to_)) : std::nullopt;
}

} // namespace pinwheel
