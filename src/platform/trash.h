// The desktop's trash, as freedesktop.org specifies it, from which a file manager restores things.
#pragma once

#include "base/result.h"

namespace pinwheel {

/// The user's own; empty if there is no home folder. It need not exist yet.
std::string trash_folder();

/// Moves the file or folder at the absolute `path` into `trash`. It erases nothing, so it fails if they are on
/// different disks.
Status move_to_trash(const std::string& path, const std::string& trash);

} // namespace pinwheel
