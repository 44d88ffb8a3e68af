// From what a user types to the names of files.
#pragma once

#include "model/files/file_stem.h"

#include <string>
#include <string_view>

namespace pinwheel {

/// Without spaces at either end.
std::string_view trimmed(std::string_view text);

/// A folder in a project, each of whose parts is a `file_stem`. It is empty, or ends in a slash.
std::string typed_folder(std::string_view text);

/// Takes `~` for the home folder, and drops the spaces and quotes that come with a pasted path.
std::string typed_path(std::string_view text);

} // namespace pinwheel
