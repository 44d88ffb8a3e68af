// The frames of an animated GIF, each as a viewer shows it.
#pragma once

#include "base/result.h"
#include "media/image.h"

#include <string_view>

namespace pinwheel {

struct Gif {
    struct Frame {
        Image image;
        double seconds;
    };

    std::vector<Frame> frames;
    /// 0 for ever.
    int plays = 1;
};

/// Decodes nothing. Of a damaged file, it counts those that begin before the damage.
int count_gif_frames(std::string_view bytes);

/// Each frame takes the memory of the whole picture, so count them first.
Result<Gif> decode_gif(std::string_view bytes);

} // namespace pinwheel
