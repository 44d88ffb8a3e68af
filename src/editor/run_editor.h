#pragma once

#include "base/result.h"

namespace pinwheel {

/// Shows the editor in a window until the user quits: the project in `folder`, or the start page if that is empty.
/// Fails if there is no display, or the project cannot be opened.
Status run_editor(const std::string& folder);

} // namespace pinwheel
