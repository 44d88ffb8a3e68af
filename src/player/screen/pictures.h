// Pictures of a game, taken with no window.
#pragma once

#include "media/image.h"
#include "sim/input/tape.h"
#include "sim/world.h"

namespace pinwheel {

/// What the player would see: at `size`, or at the camera's view size.
Result<Image> take_shot(const World& world, std::optional<PixelSize> size);

struct TickPicture {
    int tick = 0;
    Image image;
};

/// How large a frame of this world is on a contact sheet.
PixelSize sheet_cell_size(const World& world);
/// Side by side, each labelled with its tick. There must be one at least, and all of one size.
Result<Image> lay_out_sheet(std::span<const TickPicture> frames);

/// Plays the tape up to `last_frame`, and lays out evenly spaced frames.
Result<Image> take_contact_sheet(const Project& project, const Tape& tape, int last_frame);

} // namespace pinwheel
