#pragma once

#include "base/affine3.h"

#include <algorithm>

namespace pinwheel::physics {

/// The room that an upright box takes on a straight way.
struct Corridor {
    Vec3 from;
    Vec3 half;
    Vec3 way{};

    static Corridor of(const Box3& box, double margin, Vec3 way = {}) {
        return {box.center(), box.size() / 2 + Vec3{margin, margin, margin}, way};
    }

    /// At least as much, in the space that `into` leads to.
    Corridor placed(const Affine3& into) const {
        return of(into.bounds({from - half, from + half}), 0, into.direction(way));
    }

    bool meets(const Box3& box) const {
        double enters = 0;
        double leaves = 1;
        const auto passes = [&](double low, double high, double stride) {
            if (stride == 0) {
                return low <= 0 && high >= 0;
            }
            enters = std::max(enters, (stride > 0 ? low : high) / stride);
            leaves = std::min(leaves, (stride > 0 ? high : low) / stride);
            return enters <= leaves;
        };
        const Vec3 low = box.min - half - from;
        const Vec3 high = box.max + half - from;
        return passes(low.x, high.x, way.x) && passes(low.y, high.y, way.y) && passes(low.z, high.z, way.z);
    }
};

} // namespace pinwheel::physics
