// Sizes and areas in whole pixels, counted from the top left.
#pragma once

#include "base/vector.h"

namespace pinwheel {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr Vec2 vec() const { return {static_cast<double>(width), static_cast<double>(height)}; }
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
    constexpr PixelSize size() const { return {width, height}; }
    constexpr Vec2 corner() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    constexpr Rect rect() const { return {corner(), corner() + size().vec()}; }
};

} // namespace pinwheel
