#pragma once

#include "player/serve_options.h"

namespace pinwheel {

/// Returns only if it cannot begin. It may be killed at any moment: a save is whole or not there.
Status serve(const ServeOptions& options);

} // namespace pinwheel
