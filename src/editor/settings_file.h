// The JSON files in the user's settings folder, which is empty where the system has none.
#pragma once

#include "base/json.h"

namespace pinwheel {

/// Null if the file is missing or damaged.
Json read_json_file(const std::string& folder, std::string_view name);
/// Replaces the file in one step.
Status write_settings_file(const std::string& settings_folder, std::string_view name, const Json& content);

} // namespace pinwheel
