#include "player/log_file.h"

#include "base/files.h"

namespace pinwheel {

Result<std::string> save_log(const std::string& folder, std::string_view text) {
    const std::string place = join_path(folder, ".pinwheel");
    std::string path = join_path(place, "log.txt");
    // Either might be a link that leads out of the project.
    if (file_info(place).kind != FileKind::missing && file_info(place).kind != FileKind::folder) {
        return Problem{"expected a folder", place};
    }
    Status written = make_folders(place);
    if (written && file_info(path).kind != FileKind::missing) {
        written = remove_file(path);
    }
    if (written) {
        written = write_file(path, text);
    }
    return written ? Result<std::string>(std::move(path)) : written.problem();
}

} // namespace pinwheel
