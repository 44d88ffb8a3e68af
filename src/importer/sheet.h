// The JSON that Aseprite and TexturePacker write beside a sheet, as a hash or as an array.
#pragma once

#include "importer/element.h"

namespace pinwheel {

bool is_sheet(const Json& document);

/// Makes a texture with frames, and an animation of each tag.
void read_sheet(const Element& document);

} // namespace pinwheel
