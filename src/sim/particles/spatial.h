// Particles and trails in a 3D scene. A swarm keeps its flat units there, so that every emitter and modifier means what
// it does in 2D: its rows are in pixels, with y down.
#pragma once

#include "model/schema/scenery_types.h"
#include "sim/particles/swarm.h"

#include <limits>

namespace pinwheel {

/// From a swarm's units to metres, and back.
constexpr Affine3 from_particle_space{
    {1 / pixels_a_metre, 0, 0}, {0, -1 / pixels_a_metre, 0}, {0, 0, 1 / pixels_a_metre}};
constexpr Affine3 to_particle_space{{pixels_a_metre, 0, 0}, {0, -pixels_a_metre, 0}, {0, 0, pixels_a_metre}};

/// The `z` of a ribbon that lies in the 3D world, and so has no place in the order of flat things. Its points are in
/// metres.
constexpr double in_no_order = std::numeric_limits<double>::lowest();

inline bool is_in_3d(const Swarm& swarm) {
    return swarm.place_3d.has_value();
}
inline bool is_in_3d(const Ribbon& ribbon) {
    return ribbon.z == in_no_order;
}

} // namespace pinwheel
