// What is built apart from this program, and is installed with it.
#pragma once

#include "pack/zip.h"

namespace pinwheel {

/// For `deliver`.
Result<Archive> player_for(std::string_view target);

/// The path of `web-player.zip` or of the folder `web-editor`. In a checkout it is built first, which takes minutes
/// the first time.
Result<std::string> web_companion(std::string_view name);

} // namespace pinwheel
