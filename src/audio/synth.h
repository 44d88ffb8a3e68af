#pragma once

#include "media/sound_file.h"
#include "model/project.h"

namespace pinwheel {

/// All of a synth's sound, at `samples_per_second`.
std::vector<Sample> synthesize(const Asset& synth);

} // namespace pinwheel
