#pragma once

#include <string_view>

namespace pinwheel {

/// Under this, an imported asset's file says where it came from. Only the importer reads that; it holds no references.
constexpr std::string_view provenance_key = "imported";

} // namespace pinwheel
