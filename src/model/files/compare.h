#pragma once

#include "model/project.h"

#include <set>

namespace pinwheel {

/// The paths of the assets that only one of the two has, or that would be saved differently.
std::set<std::string> differing_assets(const Project& one, const Project& other);

} // namespace pinwheel
