#pragma once

#include "base/hash.h"
#include "model/schema/types.h"

namespace pinwheel {

/// An emitter's shape, ready to draw places from: evenly over its area, or along its length.
class Birthplace {
public:
    Birthplace(const Emitter& emitter, std::string_view points);

    /// In the emitter's own space.
    Vec2 draw(Random& random) const;

private:
    /// The index of a piece, drawn by its size.
    std::size_t draw_piece(Random& random) const;

    const Emitter* emitter_;
    /// Three corners for each piece of a polygon, or the line that a curve has been flattened to.
    std::vector<Vec2> points_;
    /// The area or length up to the end of each piece.
    std::vector<double> sums_;
};

} // namespace pinwheel
