#pragma once

#include "base/vector.h"

namespace pinwheel {

/// Which part of a graph's plane the canvas shows.
struct GraphView {
    static constexpr double least_zoom = 0.2;
    static constexpr double most_zoom = 2;

    /// The point of the graph in the middle of the canvas.
    Vec2 center{};
    double zoom = 1;
    /// The canvas on the screen, and the display's scale.
    Rect screen{};
    double display_scale = 1;

    /// Screen pixels to a graph unit.
    double scale() const { return zoom * display_scale; }
    Vec2 to_screen(Vec2 point) const { return (point - center) * scale() + screen.center(); }
    Rect to_screen(const Rect& rect) const { return {to_screen(rect.min), to_screen(rect.max)}; }
    Vec2 to_graph(Vec2 pixel) const { return (pixel - screen.center()) / scale() + center; }
    Rect visible() const { return {to_graph(screen.min), to_graph(screen.max)}; }

    void pan(Vec2 pixels) { center = center - pixels / scale(); }
    /// What is under `pixel` stays there.
    void zoom_about(Vec2 pixel, double factor);
    /// Shows all of `area` if a zoom from `least` to 1 allows it, and otherwise its top left part.
    void fit(const Rect& area, double least = least_zoom);
    /// Centres `area`, unless all of it is in sight already.
    void reveal(const Rect& area);
};

} // namespace pinwheel
