// Asking what is at a place, or in the way. Rigid bodies answer through their colliders, as all else does.
#pragma once

#include "sim/collision/shape.h"
#include "sim/world.h"

#include <vector>

namespace pinwheel {

/// Every layer.
constexpr unsigned all_layers = 0xffff;
/// A ray ends after so many pixels.
constexpr double longest_ray = 100'000;

/// The objects of the acting scene whose colliders or tiles the shape overlaps, triggers too: each once, in order of
/// their creation. A shape with no size is a point, and for that an edge counts.
std::vector<Entity> objects_in(World& world, const Shape& area, unsigned mask);

struct RayHit {
    /// None if the way is free. The rest is then of the ray's end.
    Entity object;
    Vec2 point;
    Vec2 normal;
    double distance = 0;
};

/// The first solid of the acting scene on the way. Those that the ray starts in do not count, so an object can look out
/// of its own collider. One-way solids stop only a ray that points down.
RayHit cast_ray(World& world, Vec2 from, Vec2 to, unsigned mask);

} // namespace pinwheel
