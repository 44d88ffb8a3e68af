#pragma once

#include "render/view.h"

namespace pinwheel {

/// Which part of the world the Scene tab shows, and where. Pixels are the window's.
struct SceneView {
    /// The tab's place in the window, in whole pixels.
    Rect area{{0, 0}, {1, 1}};
    /// Pixels to a unit of the interface.
    double scale = 1;
    Vec2 center{};
    /// Units of the interface to a unit of the world.
    double zoom = 1;

    bool operator==(const SceneView&) const = default;

    double pixels_a_unit() const { return zoom * scale; }
    Vec2 to_pixel(Vec2 point) const { return area.center() + (point - center) * pixels_a_unit(); }
    Vec2 to_world(Vec2 pixel) const { return center + (pixel - area.center()) / pixels_a_unit(); }
    /// For drawing a picture that fills `area`.
    View view() const;

    void pan(Vec2 pixels) { center = center - pixels / pixels_a_unit(); }
    /// What is at `pixel` stays there.
    void zoom_at(Vec2 pixel, double factor);
    /// Shows all of `bounds`, with a margin.
    void fit(const Rect& bounds);

    /// The world units between two grid lines: `least`, doubled until they are well apart on the screen.
    double grid_step(double least) const;
    /// The part of the world that is shown.
    Rect world_area() const { return {to_world(area.min), to_world(area.max)}; }
};

} // namespace pinwheel
