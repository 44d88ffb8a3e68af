// What `run` and `check` tell other programs.
#pragma once

#include "sim/world.h"

namespace pinwheel {

Json probe_of(const World& world, Entity object);
/// Adds a line to `probes` for each object with one of these names or tags, in hierarchy order for each.
void probe(const World& world, std::span<const std::string> names, Json::Array& probes);

/// One of those as a short line of text, with the values of these properties.
std::string probe_line(const Json& probe, std::span<const std::string> properties = {});

/// As in `1 error, 0 warnings`.
std::string tally(const Problems& problems);

/// The problems that `add_problems` has put into a report.
Problems problems_in(const Json& report);
/// Sets `errors` and `warnings`.
void add_problems(Json& report, const Problems& problems);

} // namespace pinwheel
