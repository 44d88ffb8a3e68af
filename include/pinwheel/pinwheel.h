// Pinwheel as a library. This is the one header to include; docs/cpp.md is its manual.
#pragma once

#include "pinwheel/extension.h"
#include "pinwheel/game.h"

namespace pinwheel {
using namespace v1;
} // namespace pinwheel
