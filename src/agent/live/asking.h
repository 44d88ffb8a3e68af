// Questions to the game or editor that has a project open. A game in a window of its own comes first.
#pragma once

#include "player/peek.h"

namespace pinwheel::agent {

/// With no `probes`, it is about what is called `player`.
Result<Peek> ask_for_peek(const std::string& path, std::span<const std::string> probes);

/// What is wrong in its files, and the runtime errors of its play.
Result<Problems> ask_for_errors(const std::string& path);

} // namespace pinwheel::agent
