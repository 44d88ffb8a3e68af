#pragma once

#include "model/project.h"

namespace pinwheel {

/// What can be found wrong with a script without running it: its syntax, and names that are nearly right.
Problems check_script(const Project& project, const Asset& script);

/// What to say of a module that is not there.
std::string missing_module(const Project& project, std::string_view path);

} // namespace pinwheel
