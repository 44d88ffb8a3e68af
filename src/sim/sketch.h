#pragma once

#include "model/schema/types.h"
#include "sim/tick.h"

namespace pinwheel {

/// What logic has drawn. It shows until its scene next ticks.
struct Sketch {
    static constexpr std::size_t max_a_tick = 20'000;

    enum class Type : std::uint8_t { circle, line, polygon, text };

    Type type;
    Level level = 0;
    Color color{};
    /// In the world: the middle of a circle or text, or else the corners.
    std::vector<Vec2> points{};
    /// A radius or a font size.
    double size = 0;
    /// Of the line, or of the outline that is drawn in place of the filling.
    double thickness = 0;
    double z = 0;
    std::string text{};
};

} // namespace pinwheel
