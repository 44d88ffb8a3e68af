#pragma once

#include "logic/api/function.h"

namespace pinwheel {

/// What the compiler calls where a value of this kind is linked to a text input; null if it is text already.
const Function* text_conversion(Kind kind);

} // namespace pinwheel
