#pragma once

#include "model/project.h"

namespace pinwheel {

/// A project from files that lie in memory, by path. Those that are no assets are passed over.
Project unpack_project(const std::map<std::string, std::string_view>& files);

} // namespace pinwheel
