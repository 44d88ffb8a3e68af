#pragma once

#include "base/color.h"
#include "base/pixels.h"

#include <cstddef>
#include <vector>

namespace pinwheel {

/// The longest side of a picture that is decoded or drawn.
constexpr int max_image_side = 8192;

/// Pixels with straight alpha, row after row from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    bool operator==(const Image&) const = default;

    static Image filled(PixelSize size, Color color) {
        return {size.width, size.height, std::vector(static_cast<std::size_t>(size.width) * size.height, color)};
    }
    PixelSize size() const { return {width, height}; }
    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

static_assert(sizeof(Color) == 4, "codecs and GL read the pixels as RGBA bytes");

} // namespace pinwheel
