#pragma once

#include "model/project.h"

namespace pinwheel {

/// What can be found wrong with a script without running it: its syntax, and names that are nearly right.
Problems check_script(const Project& project, const Asset& script);

} // namespace pinwheel
