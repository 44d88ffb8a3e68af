// A whole project as it travels between editors: a zip of its folder, without the hidden files.
#pragma once

#include "model/files/folder.h"
#include "pack/zip.h"

namespace pinwheel {

bool is_zip_path(std::string_view path);

Result<Archive> project_files(const ProjectFolder& folder);

/// The project may lie in a folder of the archive, as when a file manager has made that.
Result<FileChanges> read_project_zip(std::string_view bytes);

} // namespace pinwheel
