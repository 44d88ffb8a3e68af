#pragma once

#include "base/json.h"

namespace pinwheel::agent {

/// Why `value`, which a message calls `name`, does not fit; empty if it does. It knows as much of JSON Schema as the
/// tools use: `type`, `minimum`, `maximum`, `items`, `required`, and `properties`, which allows no others.
std::string schema_objection(const Json& schema, const Json& value, const std::string& name);

} // namespace pinwheel::agent
