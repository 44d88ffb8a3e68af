#pragma once

#include "base/result.h"

#include <string>

namespace pinwheel {

/// Writes the text among the private files of the project in `folder`, and returns the file's path.
Result<std::string> save_log(const std::string& folder, std::string_view text);

} // namespace pinwheel
