#pragma once

#include "model/project.h"

#include <functional>

namespace pinwheel {

class Game;

/// Plays the project in a window of its own, until that is closed or the game stops. After each frame's ticks,
/// `report` gets the game, for its log, and the runtime errors.
Status play_in_window(const Project& project, std::optional<std::uint64_t> seed,
                      const std::function<void(Game&, const Problems&)>& report);

} // namespace pinwheel
