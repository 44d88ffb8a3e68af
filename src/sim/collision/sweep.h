// How far a shape can move before a solid stops it.
#pragma once

#include "base/vector.h"
#include "sim/collision/shape.h"

namespace pinwheel {

/// How far `mover` can go along `unit_direction`, from 0 up to `distance`. The whole path is tested, so nothing
/// tunnels at any speed. A path that only grazes `solid` is free, which lets a body slide over the joints of a floor.
///
/// An overlap that exists already is never resolved and never deepened: a move that makes the shortest way out longer
/// gets 0, and any other is free.
double free_distance(const Shape& mover, Vec2 unit_direction, double distance, const Shape& solid);

} // namespace pinwheel
