#pragma once

#include <map>
#include <string>

namespace pinwheel {

constexpr std::string_view annotations_file = ".lua-api/pinwheel.lua";

/// By path in a project: the files from which an editor with the Lua language server completes and checks scripts. They
/// are hidden, so they are no assets.
std::map<std::string, std::string> annotation_files();

} // namespace pinwheel
