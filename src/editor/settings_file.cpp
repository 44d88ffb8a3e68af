#include "editor/settings_file.h"

#include "base/files.h"

namespace pinwheel {

Json read_json_file(const std::string& folder, std::string_view name) {
    if (folder.empty()) {
        return {};
    }
    const Result<std::string> text = read_file(join_path(folder, name));
    const Result<Json> json = text ? parse_json(*text, name) : text.problem();
    return json ? *json : Json();
}

Status write_settings_file(const std::string& settings_folder, std::string_view name, const Json& content) {
    if (settings_folder.empty()) {
        return Problem{"there is no folder for Pinwheel's settings"};
    }
    const std::string path = join_path(settings_folder, name);
    const Status written = write_file(path + ".new", json_document(content));
    return written ? move_file(path + ".new", path) : written;
}

} // namespace pinwheel
