// What can be taken hold of on a sheet, and where dragging it leads. Points are in the picture's pixels.
#pragma once

#include "model/pictures.h"

namespace pinwheel {

/// One of the eight on a frame's outline. `x` and `y` are -1 for the left or top, 0 for the middle, and 1.
struct FrameHandle {
    std::string_view name;
    int x;
    int y;

    Vec2 place_on(const Rect& rect) const { return rect.center() + Vec2{rect.size().x * x, rect.size().y * y} / 2; }
};

/// The corners come first, since they win where a small frame's handles overlap.
constexpr std::array<FrameHandle, 8> frame_handles = {{{"Bottom right", 1, 1},
                                                       {"Top left", -1, -1},
                                                       {"Top right", 1, -1},
                                                       {"Bottom left", -1, 1},
                                                       {"Right", 1, 0},
                                                       {"Bottom", 0, 1},
                                                       {"Left", -1, 0},
                                                       {"Top", 0, -1}}};

/// Between the pixel edges nearest to two points, inside the sheet. Empty if that leaves no pixel.
PixelRect rect_between(Vec2 from, Vec2 to, PixelSize sheet);

/// With the handle's edges moved by `shift`. They stop at the sheet's edge, and a pixel before the opposite one.
PixelRect resized(const PixelRect& rect, const FrameHandle& handle, Vec2 shift, PixelSize sheet);

/// `shift` in whole pixels, and cut short where it would take `rect` off the sheet.
Vec2 shift_within(const PixelRect& rect, Vec2 shift, PixelSize sheet);

/// The line along which one side of a border runs, as a rectangle with no area.
Rect border_guide(const PixelRect& rect, const Border& border, std::size_t side);
/// How wide that side is once its guide has moved by `shift`. It stops a pixel before the opposite guide.
int dragged_border(const PixelRect& rect, const Border& border, std::size_t side, Vec2 shift);
/// The most that one side can be.
int widest_border(const PixelRect& rect, const Border& border, std::size_t side);

} // namespace pinwheel
