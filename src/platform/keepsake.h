// One small text that outlasts the program: a file, or in a page an entry of the browser's storage with that name.
#pragma once

#include "base/result.h"

namespace pinwheel {

/// Nothing if there is none.
Result<std::optional<std::string>> read_keepsake(const std::string& path);
/// Whole or not at all.
Status write_keepsake(const std::string& path, std::string_view text);
Status remove_keepsake(const std::string& path);

} // namespace pinwheel
