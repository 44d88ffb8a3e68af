#include "player/private_files.h"

#include "base/files.h"
#include "base/text.h"

namespace pinwheel {
namespace {

/// Fails if something on the way to it is there, but is no folder.
Result<std::string> private_path(const std::string& project_folder, std::string_view name) {
    std::string path = join_path(project_folder, ".pinwheel");
    for (const std::string_view part : words_of(name, "/")) {
        if (const FileKind kind = file_info(path).kind; kind != FileKind::missing && kind != FileKind::folder) {
            return Problem{"expected a folder", path};
        }
        path = join_path(path, part);
    }
    return path;
}

} // namespace

Result<std::string> save_private_file(const std::string& project_folder, std::string_view name, std::string_view text) {
    Result<std::string> path = private_path(project_folder, name);
    Status written = path ? make_folders(folder_of(*path)) : path.problem();
    if (written && file_info(*path).kind != FileKind::missing) {
        written = remove_file(*path);
    }
    if (written) {
        written = write_file(*path, text);
    }
    return written ? std::move(path) : written.problem();
}

Result<std::string> read_private_file(const std::string& project_folder, std::string_view name) {
    const Result<std::string> path = private_path(project_folder, name);
    if (path && file_info(*path).kind != FileKind::file) {
        return Problem{"there is no such file", *path};
    }
    return path ? read_file(*path) : path.problem();
}

std::vector<std::string> list_private_files(const std::string& project_folder, std::string_view folder) {
    const Result<std::string> path = private_path(project_folder, folder);
    const auto names = path && file_info(*path).kind == FileKind::folder ? list_folder(*path) : Problem();
    return names ? *names : std::vector<std::string>();
}

} // namespace pinwheel
