#pragma once

#include "logic/api/function.h"

namespace pinwheel {

/// With twelve digits, so that 0.1 + 0.2 reads as 0.3.
std::string display_number(double number);
/// Any value but an object, as a text input gets it.
std::string display_text(const Part& part);

/// What the compiler calls where a value of this kind is linked to a text input; null if it is text already.
const Function* text_conversion(Kind kind);

/// What is called with a struct variable and a struct that is written to it. The variable keeps its fields, and takes
/// the values of those that arrive.
const Function& struct_merge();

} // namespace pinwheel
