#pragma once

#include <string>
#include <string_view>

namespace pinwheel {

/// `name` as every system can store it, and never hidden. Empty if nothing is left of it.
std::string file_stem(std::string_view name);

} // namespace pinwheel
