#include "render/view.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A minimised window or a collapsed panel has no size, and the mapping must still be finite.
PixelSize at_least_one_pixel(PixelSize size) {
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

int whole_pixels(double length, int room) {
    return length >= 1 ? static_cast<int>(std::lround(std::min<double>(length, room))) : 1;
}

} // namespace

View View::letterboxed(const Rect& world, PixelSize target) {
    target = at_least_one_pixel(target);
    const Vec2 size = world.size();
    const double zoom = std::min(target.width / size.x, target.height / size.y);
    const int width = whole_pixels(size.x * zoom, target.width);
    const int height = whole_pixels(size.y * zoom, target.height);
    return {world, target, {(target.width - width) / 2, (target.height - height) / 2, width, height}};
}

View View::in_whole_pixels(const Rect& world, PixelSize pixels, PixelSize target) {
    const int times = std::min(target.width / pixels.width, target.height / pixels.height);
    const PixelSize size{pixels.width * times, pixels.height * times};
    return times < 1
               ? letterboxed(world, target)
               : View{world,
                      target,
                      {(target.width - size.width) / 2, (target.height - size.height) / 2, size.width, size.height}};
}

View View::filling(Vec2 center, double zoom, PixelSize target) {
    target = at_least_one_pixel(target);
    return {Rect::around(center, target.vec() / zoom), target, {0, 0, target.width, target.height}};
}

Vec2 View::to_pixel(Vec2 point) const {
    const Vec2 offset = point - world.min;
    return viewport.corner() + Vec2{offset.x * scale().x, offset.y * scale().y};
}

Vec2 View::to_world(Vec2 pixel) const {
    const Vec2 offset = pixel - viewport.corner();
    return world.min + Vec2{offset.x / scale().x, offset.y / scale().y};
}

} // namespace pinwheel
