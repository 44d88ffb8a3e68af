// On the GPU every colour is multiplied by its alpha. Blending texels then gives no weight to the colour of clear
// ones, which would otherwise show as a dark fringe.
#pragma once

#include "base/color.h"

#include <algorithm>

namespace pinwheel {

constexpr Color premultiplied(Color color) {
    const auto scaled = [color](int channel) { return static_cast<std::uint8_t>((channel * color.a + 127) / 255); };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

/// Exact for an opaque colour. The fainter one is, the more of it `premultiplied` has rounded away.
constexpr Color straightened(Color color) {
    if (color.a == 0 || color.a == 255) {
        return color;
    }
    const auto scaled = [color](int channel) {
        return static_cast<std::uint8_t>(std::min((channel * 255 + color.a / 2) / color.a, 255));
    };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

} // namespace pinwheel
