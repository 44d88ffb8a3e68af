#pragma once

#include "sim/world.h"

namespace pinwheel {

/// For each claim of a tape's expectation that does not hold, what was expected and what is.
std::vector<std::string> unmet_claims(const World& world, const Json& claims);

} // namespace pinwheel
