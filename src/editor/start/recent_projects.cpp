#include "editor/start/recent_projects.h"

#include "base/files.h"
#include "editor/settings_file.h"
#include "model/project.h"

namespace pinwheel {
namespace {

constexpr std::size_t most_remembered = 30;
constexpr std::string_view list_file = "recent.json";

std::vector<std::string> read_list(const std::string& settings_folder) {
    const Json list = read_json_file(settings_folder, list_file);
    std::vector<std::string> folders;
    for (const Json& folder : list["projects"].items()) {
        if (!folder.text().empty() && folders.size() < most_remembered) {
            folders.emplace_back(folder.text());
        }
    }
    return folders;
}

Status write_list(const std::string& settings_folder, const std::vector<std::string>& folders) {
    return write_settings_file(settings_folder, list_file,
                               Json::object({{"projects", Json::Array(folders.begin(), folders.end())}}));
}

} // namespace

std::vector<RecentProject> recent_projects(const std::string& settings_folder) {
    std::vector<RecentProject> projects;
    for (const std::string& folder : read_list(settings_folder)) {
        const std::string settings = join_path(folder, project_file);
        const std::string name(read_json_file(folder, project_file)["name"].text());
        const bool found = file_info(settings).kind == FileKind::file;
        projects.push_back({folder, name.empty() ? std::string(file_name(folder)) : name, found,
                            (found ? "" : "Not found: ") + folder});
    }
    return projects;
}

Status remember_project(const std::string& settings_folder, const std::string& folder) {
    std::vector<std::string> folders = read_list(settings_folder);
    std::erase(folders, folder);
    folders.insert(folders.begin(), folder);
    return write_list(settings_folder, folders);
}

Status forget_project(const std::string& settings_folder, const std::string& folder) {
    std::vector<std::string> folders = read_list(settings_folder);
    std::erase(folders, folder);
    return write_list(settings_folder, folders);
}

} // namespace pinwheel
