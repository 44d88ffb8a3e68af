// The handles that move, scale and turn a 3D selection.
#pragma once

#include "editor/space/space_tools.h"

#include <string_view>
#include <vector>

namespace pinwheel {

struct GizmoGrip {
    /// `X`, `Y`, `Z`, or `All` for the one that scales along all three.
    std::string_view name;
    /// From 0 to 3, in that order.
    std::size_t axis = 0;
    /// In the world.
    Vec3 direction{};
    /// In the window's pixels: a shaft, a ring, or one point. It is grabbed best at its last.
    std::vector<Vec2> line{};
};

/// Those of the tool in use, around `frame`. Scaling goes by its axes, and the others by the world's.
std::vector<GizmoGrip> gizmo_grips(const SpaceTools& tools, const Affine3& frame);

/// Null if none is near.
const GizmoGrip* grip_at(const std::vector<GizmoGrip>& grips, const SpaceView& view, Vec2 pixel);

/// The metres along the line through `origin` that the pointer has gone.
double travel_along(const SpaceView& view, Vec3 origin, Vec3 direction, Vec2 from, Vec2 to);
/// The degrees about that line.
double turn_around(const SpaceView& view, Vec3 origin, Vec3 direction, Vec2 from, Vec2 to);

} // namespace pinwheel
