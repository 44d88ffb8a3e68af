// Changes that keep a file well-formed. Random bytes alone seldom get past the syntax of JSON or XML.
#pragma once

#include "base/hash.h"

#include <string>

namespace pinwheel::fuzz {

/// Adds, drops, copies or replaces one value, with the names of the engine's own tables. False if it is not JSON.
bool mutate_json(std::string& text, Random& random);
/// Replaces one number or quoted text. False if it met none.
bool mutate_literal(std::string& text, Random& random);

} // namespace pinwheel::fuzz
