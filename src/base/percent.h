#pragma once

#include <string>
#include <string_view>

namespace pinwheel {

/// As a URI wants a path: all but letters, digits and `-._~/` as `%XX`.
std::string percent_encoded(std::string_view path);

} // namespace pinwheel
