// Everything that can be found wrong with a project without running it.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// Decoding every picture whole finds more damage than reading their headers, and takes longer.
enum class PictureCheck : std::uint8_t { headers, whole };

/// The asset against its schema, its graph or script compiled, its picture read.
Problems diagnose(const Project& project, const Asset& asset, PictureCheck pictures = PictureCheck::headers);

/// For every asset, in order of file and line.
Problems diagnose(const Project& project, PictureCheck pictures = PictureCheck::headers);

} // namespace pinwheel
