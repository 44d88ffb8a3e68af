// Particles and trails in a 3D scene. A swarm keeps its flat units there, so that every emitter and modifier means what
// it does in 2D: its rows are in pixels, with y down. Its `past` has x, y and z in turn.
#pragma once

#include "model/schema/scenery_types.h"
#include "sim/particles/recipe.h"
#include "sim/world.h"

#include <limits>

namespace pinwheel {

/// From a swarm's units to metres, and back.
constexpr Affine3 from_particle_space{
    {1 / pixels_a_metre, 0, 0}, {0, -1 / pixels_a_metre, 0}, {0, 0, 1 / pixels_a_metre}};
constexpr Affine3 to_particle_space{{pixels_a_metre, 0, 0}, {0, -pixels_a_metre, 0}, {0, 0, pixels_a_metre}};

/// The `z` of a ribbon that lies in the 3D world, and so has no place in the order of flat things. Its points are in
/// metres.
constexpr double in_no_order = std::numeric_limits<double>::lowest();

/// The `angle` of a particle that faces its motion, which only the eye can turn into degrees.
constexpr float along_its_motion = std::numeric_limits<float>::lowest();

inline bool is_in_3d(const Swarm& swarm) {
    return swarm.place_3d.has_value();
}
inline bool is_in_3d(const Ribbon& ribbon) {
    return ribbon.z == in_no_order;
}

/// Where the emitter of such a swarm is, in the swarm's units. For one whose particles move with it, the identity.
Affine3 emitter_place(const Swarm& swarm);

/// Takes the rows that have no z yet, which were born flat in the emitter's own space, into the world at `place`. With
/// `from`, they are strewn along the way from there.
void lift_newborn(Swarm& swarm, const Affine3& place, std::optional<Vec3> from);

// What these two modifiers do to so many rows from `first` on.
void attract_in_3d(Swarm::Columns& all, std::size_t first, std::size_t count, Vec3 point, double strength);
void collide_in_3d(World& world, Swarm::Columns& all, std::size_t first, std::size_t count, const Recipe::Move& move);

} // namespace pinwheel
