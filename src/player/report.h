// What `run` and `check` tell other programs.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Adds a line to `probes` for each object with one of these names or tags, in hierarchy order for each.
void probe(const World& world, std::span<const std::string> names, Json::Array& probes);

/// Sets `errors` and `warnings`.
void add_problems(Json& report, const Problems& problems);

} // namespace pinwheel
