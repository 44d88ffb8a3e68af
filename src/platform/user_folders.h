// The user's own folders, without a `/` at the end.
#pragma once

#include "base/result.h"

#include <string>

namespace pinwheel {

/// Where Pinwheel keeps what it remembers between runs. It is made if need be.
Result<std::string> settings_folder();

/// Where new projects go: the documents folder, or the home folder where there is none.
Result<std::string> documents_folder();

} // namespace pinwheel
