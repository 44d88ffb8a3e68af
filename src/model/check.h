// Holds the model against its schemas. Graphs are checked by compiling them, in `logic`.
#pragma once

#include "model/project.h"

namespace pinwheel {

Problems check_asset(const Project& project, const Asset& asset);
Problems check_project(const Project& project);

/// Why `value` does not suit `property`, which for an asset includes that it is missing or of another type. Empty if
/// it suits.
std::string value_objection(const Project& project, const Property& property, const Json& value);

/// Warns of each member of `object` that `known` does not name. `what` is the word for such a member.
void warn_of_unknown_keys(const Json& object, const std::vector<std::string_view>& known, std::string_view what,
                          const std::string& file, Problems& problems);

/// A frame's place in its picture, in pixels; nothing if the record is malformed.
std::optional<Rect> frame_rect(const Json& frame);

} // namespace pinwheel
