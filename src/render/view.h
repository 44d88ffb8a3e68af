#pragma once

#include "base/pixels.h"

namespace pinwheel {

/// Which part of the world is seen where in a picture. Pixel places may have fractions: (0.5, 0.5) is the middle of
/// the top left pixel.
struct View {
    /// Must have an area.
    Rect world{{0, 0}, {1, 1}};
    /// The whole picture. What lies outside the viewport is black.
    PixelSize target{1, 1};
    PixelRect viewport{0, 0, 1, 1};

    /// All of `world`, as large as fits without stretching, in the middle between two bars.
    static View letterboxed(const Rect& world, PixelSize target);
    /// The same, but `pixels` are enlarged a whole number of times, if they fit at all.
    static View in_whole_pixels(const Rect& world, PixelSize pixels, PixelSize target);
    /// No bars: as much of the world around `center` as fits at `zoom` pixels a unit.
    static View filling(Vec2 center, double zoom, PixelSize target);

    /// Pixels a world unit. The two differ a little where the viewport was rounded to whole pixels.
    constexpr Vec2 scale() const { return {viewport.width / world.size().x, viewport.height / world.size().y}; }

    Vec2 to_pixel(Vec2 point) const;
    Vec2 to_world(Vec2 pixel) const;
};

} // namespace pinwheel
