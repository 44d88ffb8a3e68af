// Cutting a whole sheet into frames at once.
#pragma once

#include "media/sprite_detection.h"

namespace pinwheel {

/// More are a slip of the hand, and would swamp every list of pictures.
constexpr std::size_t max_sliced_frames = 4096;

struct Grid {
    int columns = 1;
    int rows = 1;
    /// The pixels before the first cell.
    int offset_x = 0;
    int offset_y = 0;
    /// The pixels between two cells.
    int spacing_x = 0;
    int spacing_y = 0;
    /// Leaves out the cells that are transparent all over.
    bool skip_empty = false;

    bool operator==(const Grid&) const = default;
};

/// The frames that a slicing would cut, in reading order.
struct Cut {
    std::vector<PixelRect> frames;
    /// What they are, or why there are none.
    std::string summary;
};

/// The cells are as large as fits, in whole pixels.
Cut cut_by(const Grid& grid, const Image& sheet);
Cut cut_by(const Detection& detection, const Image& sheet);

} // namespace pinwheel
