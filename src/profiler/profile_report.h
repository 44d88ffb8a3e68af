// What `run --profile` says.
#pragma once

#include "player/game.h"
#include "profiler/footage.h"

namespace pinwheel::profiler {

/// `frames`; `metrics`, each with its statistics; and `behaviors`, as surveyed and each with its `mean` cost.
Json profile_report(const Footage& footage, const Game& game);

/// That as a table for a terminal, without the timers that take next to nothing.
std::vector<std::string> profile_lines(const Json& report);

/// For one of the survey's behaviours: a line for each handler that does not run in blocks.
std::vector<std::string> pace_lines(const Json& behavior);

} // namespace pinwheel::profiler
