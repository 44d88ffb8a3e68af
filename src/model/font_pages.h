#pragma once

#include "model/project.h"

namespace pinwheel {

/// The names that a BMFont file, in any of its forms, gives its pictures, in order. None for another kind of font.
std::vector<std::string> page_names(std::string_view font_file);

/// A BMFont's pictures as a list of assets: its `pages`, or else what its file names, beside itself. Empty for any
/// other asset.
Json font_pages(const Asset& font);

} // namespace pinwheel
