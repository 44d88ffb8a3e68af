// The triangles of what is no model. Each fills the cube from -0.5 to 0.5, unless it says otherwise.
#pragma once

#include "media/model/geometry.h"
#include "scenery/height_field.h"

namespace pinwheel {

/// What a primitive's vertex has for its first joint. The shader finds the metres across its picture by this. The first
/// weight is 1 or -1 at the two ends of a capsule.
enum class PrimitiveSide : std::uint8_t { facing_x, facing_y, facing_z, slope, tube, ball };

/// A capsule is a sphere whose halves can be moved apart. What is round has `corners` around it, a multiple of 4.
Geometry make_primitive(MeshShape shape, int corners);

/// Level, at y = 0, and from -1 to 1. Its triangles shrink towards the middle, so that they are exact near the eye.
Geometry make_plain();

/// In squares that can be culled one by one. Its y is from 0 to 1.
std::vector<Geometry> make_terrain(const HeightField& field);

} // namespace pinwheel
