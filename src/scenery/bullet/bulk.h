// How a body's volume is spread, and what follows from that.
#pragma once

#include "scenery/bullet/shapes.h"

namespace pinwheel::physics {

/// All is in the space of the body's pieces.
struct Bulk {
    /// A piece as the box around it.
    struct Lump {
        /// Reaches from -1 to 1.
        Affine3 box;
        /// Of the whole volume.
        double share;
    };

    std::vector<Lump> lumps;
    Vec3 center;
    /// About the axes through that, for a mass of 1.
    Vec3 inertia;
    /// Half of the least size of any piece.
    double thinnest;

    /// With no pieces, it is a cube of a metre.
    static Bulk of(std::span<const Piece> pieces);
};

/// The part of a body that is under water.
struct Draught {
    double share = 0;
    Vec3 center;
};

/// `frame` takes the bulk into the world.
Draught draught_of(const Bulk& bulk, const Affine3& frame, double level);
/// The square metres that it shows to what comes along a direction.
double area_towards(const Bulk& bulk, const Affine3& frame, Vec3 direction);

} // namespace pinwheel::physics
