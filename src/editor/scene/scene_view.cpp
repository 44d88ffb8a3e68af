#include "editor/scene/scene_view.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

constexpr double least_zoom = 1.0 / 64;
constexpr double most_zoom = 64;
/// Much further out, doubles could no longer tell two pixels apart.
constexpr double reach = 1e9;

} // namespace

View SceneView::view() const {
    return View::filling(center, pixels_a_unit(), {static_cast<int>(area.size().x), static_cast<int>(area.size().y)});
}

void SceneView::zoom_at(Vec2 pixel, double factor) {
    const Vec2 before = to_world(pixel);
    zoom = std::clamp(zoom * factor, least_zoom, most_zoom);
    center = center + before - to_world(pixel);
}

void SceneView::fit(const Rect& bounds) {
    const Vec2 middle = bounds.center();
    if (!(std::abs(middle.x) < reach && std::abs(middle.y) < reach)) {
        return;
    }
    const Vec2 room = area.size() / scale - Vec2{56, 72};
    const double snug = std::min(room.x / std::max(bounds.size().x, 1.0), room.y / std::max(bounds.size().y, 1.0));
    // Whole steps keep pixel art even.
    zoom = std::clamp(snug >= 1 ? std::floor(snug) : snug, least_zoom, 4.0);
    center = middle;
}

double SceneView::grid_step(double least) const {
    return least * std::max(1.0, std::exp2(std::ceil(std::log2(14 / (zoom * least)))));
}

} // namespace pinwheel
