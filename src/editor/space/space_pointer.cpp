#include "editor/space/space_pointer.h"

#include "editor/ui/rects.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/meshes.h"

namespace pinwheel {
namespace {

/// In units of the interface. A hand that clicks is never quite still.
constexpr double slack = 4;

/// What the game takes for one thing, or the placed container around that.
Entity thing_of(const ShownWorld& shown, Entity part) {
    return whole_of(shown, shown.world().entities.has<Mesh>(part) ? whole_of(shown.world(), part) : part);
}

} // namespace

void SpacePointer::press(Session& session, const SpaceTools& tools, Vec2 pixel, Modifiers held, bool twice) {
    const ShownWorld shown(session);
    const Selection before =
        session.selection().of == Selection::Of::objects ? session.selection() : shown.selection_of({});
    from_ = to_ = pixel;
    has_moved_ = false;
    arrangement_ = Arrangement(shown, before);
    const std::vector<GizmoGrip> grips =
        arrangement_.empty() ? std::vector<GizmoGrip>() : gizmo_grips(tools, arrangement_.frame());
    if (const GizmoGrip* grip = grip_at(grips, tools.view, pixel)) {
        state_ = State::on_grip;
        grip_ = *grip;
        return;
    }

    const bool adding = held.shift || held.control;
    const auto [hit, point] = pick(shown, Feeler(shown.world()), tools.view, pixel);
    if (!hit) {
        state_ = State::on_nothing;
        on_click_ = adding ? before : shown.selection_of({});
        return;
    }
    const std::string id =
        shown.id_of(twice || session.is_selected_object(shown.id_of(hit)) ? hit : thing_of(shown, hit));
    on_click_ = adding ? before.toggled(id) : shown.selection_of({id});
    // The landscape is all over the view, and is moved by its handles alone.
    const bool stays = tools.tool != SpaceTool::move || shown.world().entities.has<Terrain>(hit);
    state_ = stays ? State::on_nothing : State::on_object;
    grabbed_ = point;
    // A press on a part of the selection keeps the rest, since it may be the start of moving them all.
    if (!stays && !session.is_selected_object(id)) {
        session.select(on_click_);
    }
}

void SpacePointer::drag(Session& session, const SpaceTools& tools, Vec2 pixel) {
    if (std::exchange(to_, pixel) == pixel || (!has_moved_ && length(to_ - from_) <= slack * tools.view.scale)) {
        return;
    }
    const ShownWorld shown(session);
    if (!std::exchange(has_moved_, true)) {
        arrangement_ = Arrangement(shown, session.selection());
    }
    if (state_ == State::on_grip) {
        pull(session, tools);
    } else if (state_ == State::on_object) {
        slide(session, tools);
    } else if (state_ == State::on_nothing) {
        session.select(shown.selection_of(objects_seen_within(shown, tools.view, *band())));
    }
}

void SpacePointer::slide(Session& session, const SpaceTools& tools) const {
    // Near the horizon, a pixel would be miles.
    const std::optional<Vec3> to = tools.view.ray_through(to_).through_plane(grabbed_, {0, 1, 0});
    if (to && length(*to - grabbed_) < Eye::farthest / 4) {
        set_object_values(session, "Move",
                          arrangement_.moved({to->x - grabbed_.x, 0, to->z - grabbed_.z}, tools.step()));
    }
}

void SpacePointer::pull(Session& session, const SpaceTools& tools) const {
    const Vec3 origin = arrangement_.frame().origin;
    const double travel = travel_along(tools.view, origin, grip_.direction, from_, to_);
    if (tools.tool == SpaceTool::move) {
        set_object_values(session, "Move", arrangement_.moved(grip_.direction * travel, tools.step()));
    } else if (tools.tool == SpaceTool::rotate) {
        const double degrees =
            in_steps_of(turn_around(tools.view, origin, grip_.direction, from_, to_), tools.snap ? 15 : 1);
        set_object_values(session, "Rotate", arrangement_.turned(grip_.direction, degrees));
    } else if (grip_.axis < 3) {
        // It grows to both sides.
        const Vec3 growth{grip_.axis == 0 ? 2.0 : 0, grip_.axis == 1 ? 2.0 : 0, grip_.axis == 2 ? 2.0 : 0};
        set_object_values(session, "Resize", arrangement_.grown(growth * travel, tools.step()));
    } else {
        const double share = std::max((to_.x - from_.x + from_.y - to_.y) / tools.view.scale / 100, -0.99);
        set_object_values(session, "Resize", arrangement_.grown(arrangement_.size() * share, 0.01));
    }
}

void SpacePointer::release(Session& session) {
    if (is_changing()) {
        session.end_gesture();
    } else if (!has_moved_ && (state_ == State::on_object || state_ == State::on_nothing)) {
        session.select(on_click_);
    }
    state_ = State::idle;
}

void SpacePointer::cancel(Session& session) {
    if (is_changing()) {
        session.cancel_gesture();
    }
    state_ = State::idle;
}

std::optional<Rect> SpacePointer::band() const {
    return state_ == State::on_nothing && has_moved_ ? std::optional(spanned(from_, to_)) : std::nullopt;
}

} // namespace pinwheel
