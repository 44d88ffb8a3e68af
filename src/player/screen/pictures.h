// Pictures of a game, taken with no window.
#pragma once

#include "media/image.h"
#include "sim/input/tape.h"
#include "sim/world.h"

namespace pinwheel {

/// What the player would see: at `size`, or at the camera's view size.
Result<Image> take_shot(const World& world, std::optional<PixelSize> size);

/// Plays the tape up to `last_frame`, and lays evenly spaced frames side by side, each labelled with its tick.
Result<Image> take_contact_sheet(const Project& project, const Tape& tape, int last_frame);

} // namespace pinwheel
