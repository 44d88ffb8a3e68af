#pragma once

#include "editor/easel.h"
#include "editor/scene/scene_view.h"

namespace pinwheel {

/// A picture on a checker board, to be panned and zoomed. Its points are the picture's pixels, and its pixels the
/// window's. Until it is zoomed or panned, it fits whatever it is given.
class PictureView {
public:
    /// Makes `area` a widget called `label`, which stays the last item. `bounds` is where the picture lies.
    void begin(std::string_view label, const Rect& area, const Rect& bounds);
    /// Fills the area, with `picture` at `bounds`.
    void paint(Easel& easel, const Picture& picture, const Rect& bounds) const;

    void fit() { fits_ = true; }
    /// Whether the press that the widget holds moves the view: the middle button, or the left with Shift or Space.
    bool is_panning() const { return panning_; }

    const Rect& area() const { return view_.area; }
    double pixels_a_point() const { return view_.pixels_a_unit(); }
    Vec2 to_point(Vec2 pixel) const { return view_.to_world(pixel); }
    Rect to_pixels(const Rect& rect) const { return {view_.to_pixel(rect.min), view_.to_pixel(rect.max)}; }

private:
    void follow_pointer();

    SceneView view_;
    bool fits_ = true;
    bool panning_ = false;
};

} // namespace pinwheel
