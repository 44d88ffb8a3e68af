// Holds the model against its schemas. Graphs are checked by compiling them, in `logic`.
#pragma once

#include "model/project.h"

#include <set>

namespace pinwheel {

/// The ids of the objects whose own records are at fault are added to `faulty`.
Problems check_asset(const Project& project, const Asset& asset, std::set<std::string>* faulty = nullptr);
/// One of a holder's records by itself: all but its place in the hierarchy.
Problems check_record(const Project& project, const Asset& holder, const Json& record);
Problems check_project(const Project& project);

/// Warns of each member of `object` that `known` does not name. `what` is the word for such a member.
void warn_of_unknown_keys(const Json& object, const std::vector<std::string_view>& known, std::string_view what,
                          const std::string& file, Problems& problems);

} // namespace pinwheel
