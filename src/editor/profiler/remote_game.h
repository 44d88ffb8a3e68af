#pragma once

#include "profiler/profile.h"
#include "profiler/survey.h"

namespace pinwheel {

/// Takes in what a game in another process has sent. Returns false once that has gone.
using RemoteGame = std::function<bool(profiler::Profile& profile, Json& survey, profiler::Page wanted)>;

/// The `pinwheel play` that has the folder open. A page can reach none.
Result<RemoteGame> attach_to_game(const std::string& folder);

} // namespace pinwheel
