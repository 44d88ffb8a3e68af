// Pictures to and from the bytes of their files. The content tells the format, whatever the file is called.
// A `Problem` from here has no `file`; the caller knows it.
#pragma once

#include "base/result.h"
#include "media/image.h"

#include <string>
#include <string_view>

namespace pinwheel {

/// What the name of a file with this content should end in, such as `png`; empty if it is no picture.
std::string_view image_file_ending(std::string_view bytes);

/// The size that `decode_image` would give, read from the header alone.
Result<PixelSize> read_image_size(std::string_view bytes);

/// Reads PNG, JPEG (turned upright), WebP or GIF. Of an animation it gives the first frame.
Result<Image> decode_image(std::string_view bytes);

/// `image` must not be empty.
std::string encode_png(const Image& image);

} // namespace pinwheel
