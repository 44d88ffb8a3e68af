// A project's `.pinwheel` folder, for what is no part of the project. Any of it might be a link that leads out of the
// project, so none is followed.
#pragma once

#include "base/result.h"

namespace pinwheel {

/// `name` is a path inside that folder. Returns the file's whole path.
Result<std::string> save_private_file(const std::string& project_folder, std::string_view name, std::string_view text);
Result<std::string> read_private_file(const std::string& project_folder, std::string_view name);
/// The names of the files in one of its folders.
std::vector<std::string> list_private_files(const std::string& project_folder, std::string_view folder);

inline Result<std::string> save_log(const std::string& project_folder, std::string_view text) {
    return save_private_file(project_folder, "log.txt", text);
}

} // namespace pinwheel
