// Finds where the sprites of a sheet are, as the islands in its background.
#pragma once

#include "base/result.h"
#include "media/image.h"

#include <optional>

namespace pinwheel {

struct Detection {
    /// A colour that counts as background, as what is transparent always does.
    std::optional<Color> background{};
    /// How far from that colour in each channel, or from transparent, a pixel may be and still be background.
    int tolerance = 0;
    /// Islands whose boxes overlap are one sprite, and so are those with fewer pixels than this between them.
    int least_gap = 0;
    /// A sprite with no side this long is dust, and is left out.
    int least_side = 1;

    bool operator==(const Detection&) const = default;
};

/// The colour of most of the picture's edge; nothing if the picture has transparent pixels to go by.
std::optional<Color> guess_background(const Image& image);

/// Each sprite's box, in reading order. Fails for a picture that falls into more specks than a sheet has.
Result<std::vector<PixelRect>> detect_sprites(const Image& image, const Detection& detection);

} // namespace pinwheel
