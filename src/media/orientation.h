// Cameras store a photograph as the sensor saw it, and note in its Exif data which way up it is meant.
#pragma once

#include "media/image.h"

#include <string_view>

namespace pinwheel {

/// What makes the stored pixels upright: first the flips, then the swap of rows with columns.
struct Orientation {
    bool flip_x = false;
    bool flip_y = false;
    bool transpose = false;

    bool operator==(const Orientation&) const = default;
};

/// Missing or damaged Exif data counts as upright.
Orientation jpeg_orientation(std::string_view bytes);

PixelSize upright(PixelSize stored, Orientation orientation);
Image upright(Image stored, Orientation orientation);

} // namespace pinwheel
