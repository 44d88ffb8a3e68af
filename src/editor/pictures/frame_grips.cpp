#include "editor/pictures/frame_grips.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

int whole_within(double number, int least, int most) {
    return static_cast<int>(std::clamp<double>(std::round(number), least, std::max(least, most)));
}

/// Along one axis.
void move_edge(int& start, int& length, int edge, double shift, int room) {
    if (edge < 0) {
        const int end = start + length;
        start = whole_within(start + shift, 0, end - 1);
        length = end - start;
    } else if (edge > 0) {
        length = whole_within(length + shift, 1, room - start);
    }
}

} // namespace

PixelRect rect_between(Vec2 from, Vec2 to, PixelSize sheet) {
    const int left = whole_within(std::min(from.x, to.x), 0, sheet.width);
    const int top = whole_within(std::min(from.y, to.y), 0, sheet.height);
    return {left, top, whole_within(std::max(from.x, to.x), 0, sheet.width) - left,
            whole_within(std::max(from.y, to.y), 0, sheet.height) - top};
}

PixelRect resized(const PixelRect& rect, const FrameHandle& handle, Vec2 shift, PixelSize sheet) {
    PixelRect result = rect;
    move_edge(result.x, result.width, handle.x, shift.x, sheet.width);
    move_edge(result.y, result.height, handle.y, shift.y, sheet.height);
    return result;
}

Vec2 shift_within(const PixelRect& rect, Vec2 shift, PixelSize sheet) {
    return {static_cast<double>(whole_within(shift.x, -rect.x, sheet.width - rect.x - rect.width)),
            static_cast<double>(whole_within(shift.y, -rect.y, sheet.height - rect.y - rect.height))};
}

Rect border_guide(const PixelRect& rect, const Border& border, std::size_t side) {
    Rect line = rect.rect();
    switch (side) {
    case 0: line.max.x = line.min.x += border[side]; break;
    case 1: line.max.y = line.min.y += border[side]; break;
    case 2: line.min.x = line.max.x -= border[side]; break;
    default: line.min.y = line.max.y -= border[side]; break;
    }
    return line;
}

int dragged_border(const PixelRect& rect, const Border& border, std::size_t side, Vec2 shift) {
    const double inwards = (side % 2 == 0 ? shift.x : shift.y) * (side < 2 ? 1 : -1);
    return whole_within(border[side] + inwards, 0, widest_border(rect, border, side));
}

int widest_border(const PixelRect& rect, const Border& border, std::size_t side) {
    return (side % 2 == 0 ? rect.width : rect.height) - border[(side + 2) % 4] - 1;
}

} // namespace pinwheel
