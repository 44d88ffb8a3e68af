#include "editor/start/new_projects.h"

#include "editor/actions/typed_paths.h"
#include "pack/project_pack.h"
#include "player/templates.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

std::string UserFolders::projects() const {
    return absolute_path(documents.empty() ? "." : join_path(documents, "Pinwheel"));
}

std::string unused_project_folder(const std::string& location, std::string_view name, const Storage* storage) {
    const std::vector<RecentProject> stored = storage != nullptr ? storage->projects() : std::vector<RecentProject>();
    const std::string first = join_path(location, file_stem(name).empty() ? "Project" : file_stem(name));
    std::string folder = first;
    for (int number = 2;
         file_info(folder).kind != FileKind::missing || std::ranges::count(stored, folder, &RecentProject::folder) > 0;
         ++number) {
        folder = fmt::format("{} {}", first, number);
    }
    return folder;
}

Result<std::string> unpack_project_zip(const std::string& zip, const std::string& location, const Storage* storage) {
    const std::string_view name = file_name(zip);
    const Result<std::string> bytes = read_file(zip);
    Result<FileChanges> files = bytes ? read_project_zip(*bytes) : bytes.problem();
    if (!files) {
        return Problem{files.problem().message, std::string(name)};
    }
    std::string folder = unused_project_folder(location, name.substr(0, name.rfind('.')), storage);
    if (const Status made = create_project(folder, std::move(*files)); !made) {
        return made.problem();
    }
    return folder;
}

} // namespace pinwheel
