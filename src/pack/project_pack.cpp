#include "pack/project_pack.h"

#include "base/text.h"
#include "model/project.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// What stands in front of the outermost `project.json`.
std::optional<std::string> project_prefix(const Archive& files) {
    std::optional<std::string> prefix;
    for (const auto& [path, bytes] : files) {
        if (file_name(path) == project_file && (!prefix || path.size() - project_file.size() < prefix->size())) {
            prefix = path.substr(0, path.size() - project_file.size());
        }
    }
    return prefix;
}

/// A save that cannot be finished would leave half a project, so this is found out first.
bool can_be_written(const std::string& path, const FileChanges& files) {
    constexpr std::size_t longest_name = 255;
    constexpr std::size_t longest_path = 1024;
    std::size_t start = 0;
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', start)) {
        if (slash - start > longest_name || files.contains(path.substr(0, slash))) {
            return false;
        }
        start = slash + 1;
    }
    return path.size() - start <= longest_name && path.size() <= longest_path && valid_utf8(path) == path;
}

} // namespace

bool is_zip_path(std::string_view path) {
    return lower_case(path).ends_with(".zip");
}

Result<Archive> project_files(const ProjectFolder& folder) {
    Problems passed_over;
    Archive files;
    for (const std::string& path : folder.list("", true, passed_over)) {
        Result<std::string> bytes = folder.read(path);
        if (!bytes) {
            return bytes.problem();
        }
        files[path] = std::move(*bytes);
    }
    return files;
}

Result<FileChanges> read_project_zip(std::string_view bytes) {
    Result<Archive> archive = read_zip(bytes);
    if (!archive) {
        return archive.problem();
    }
    std::erase_if(*archive, [](const auto& file) {
        return ('/' + file.first).find("/.") != std::string::npos || file.first.starts_with("__MACOSX/");
    });
    const std::optional<std::string> prefix = project_prefix(*archive);
    if (!prefix) {
        return Problem{archive->contains("game.data") ? "this is an exported game; expected the zip of its project"
                                                      : "there is no project.json in this archive"};
    }
    FileChanges files;
    for (auto& [path, content] : *archive) {
        if (path.starts_with(*prefix)) {
            files[path.substr(prefix->size())] = std::move(content);
        }
    }
    for (const auto& [path, content] : files) {
        if (!can_be_written(path, files)) {
            return Problem{"cannot unpack " + in_quotes(path) +
                           ": its name is too long or not UTF-8, or a file has the name of its folder"};
        }
    }
    return files;
}

} // namespace pinwheel
