// Where a joint lies in the Scene tab, and what pulling its far end does.
#pragma once

#include "editor/actions/value_actions.h"
#include "editor/scene/scene_view.h"
#include "editor/scene/shown_world.h"

namespace pinwheel {

/// Near enough to an anchor to mean it, in units of the interface.
constexpr double joint_grip = 7;

/// In the window's pixels: where a distance joint ends, or else the other body, or else a place beside the anchor.
Vec2 far_end_of(const World& world, const SceneView& view, Entity joint);

/// The joint whose anchor is at `pixel`, or none.
Entity joint_at(const World& world, const SceneView& view, Vec2 pixel);

/// The selected joint, if it is all that is selected and is switched on; else none.
Entity selected_joint(const ShownWorld& shown, const Selection& selection);

/// The objects with a rigid body that the joint can name, in hierarchy order. Of several that share a name, it can name
/// only one.
std::vector<Entity> partners_of(const World& world, Entity joint);

/// Ties the joint to the partner that lies at `point` of the world, or to the world if none does.
std::vector<ObjectValue> far_end_moved_to(const ShownWorld& shown, Entity joint, Vec2 point);

} // namespace pinwheel
