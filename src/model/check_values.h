// Holds single values, and the variables that declare them, against their kinds.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// Why `text` does not lead to an asset, or a frame of one, that `is_wanted`. Empty if it does.
std::string reference_objection(const Project& project, std::string_view text, std::string_view wanted);

/// Why `value` does not suit `property`, which for an asset includes that it is missing or of another type. Empty if
/// it suits.
std::string value_objection(const Project& project, const Property& property, const Json& value);

void check_variables(const Project& project, const Asset& behavior, Problems& problems);

} // namespace pinwheel
