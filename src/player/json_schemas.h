#pragma once

#include <map>
#include <string>

namespace pinwheel {

/// By path in a project: a JSON Schema for each kind of file, made from the tables of types, nodes and events. They say
/// what a file's shape is. Whether what it refers to exists is for `check` to say.
std::map<std::string, std::string> schema_files();

} // namespace pinwheel
