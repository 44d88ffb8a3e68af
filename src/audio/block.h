#pragma once

#include "media/sound_file.h"
#include "media/wav.h"
#include "sim/tick.h"

#include <array>

namespace pinwheel {

constexpr std::size_t samples_per_tick = samples_per_second / ticks_per_second;

/// The sound of one tick.
using SoundBlock = std::array<Sample, samples_per_tick>;

} // namespace pinwheel
