// What `check` and `test` do.
#pragma once

#include "player/diagnose.h"
#include "player/opened.h"

#include <functional>

namespace pinwheel {

/// In the assets and the tapes, in order of file and line.
Problems all_problems(const Opened& opened, PictureCheck pictures);

/// Notes the runtime errors and the expectations that fail. Returns the last tick that ran. `may_go_on` is asked before
/// each, and to be stopped by it is an error too.
int play_through(const Project& project, const Tape& tape, Problems& problems,
                 const std::function<bool()>& may_go_on = {});

} // namespace pinwheel
