// Holds the model against its schemas. Graphs are checked by compiling them, in `logic`.
#pragma once

#include "model/project.h"

namespace pinwheel {

Problems check_asset(const Project& project, const Asset& asset);
Problems check_project(const Project& project);

/// Warns of each member of `object` that `known` does not name. `what` is the word for such a member.
void warn_of_unknown_keys(const Json& object, const std::vector<std::string_view>& known, std::string_view what,
                          const std::string& file, Problems& problems);

} // namespace pinwheel
