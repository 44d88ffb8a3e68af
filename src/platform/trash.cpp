#include "platform/trash.h"

#include "base/files.h"
#include "base/percent.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <ctime>

namespace pinwheel {
namespace {

std::string local_date_and_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S", &parts)};
}

} // namespace

std::string trash_folder() {
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data == '/') {
        return join_path(data, "Trash");
    }
    const char* home = std::getenv("HOME");
    return home != nullptr && *home == '/' ? join_path(home, ".local/share/Trash") : "";
}

Status move_to_trash(const std::string& path, const std::string& trash) {
    if (trash.empty()) {
        return Problem{"this system has no trash", path};
    }
    std::string target;
    std::string note;
    const auto is_taken = [](const std::string& file) { return file_info(file).kind != FileKind::missing; };
    for (int number = 1; number == 1 || is_taken(target) || is_taken(note); ++number) {
        const std::string name = std::string(file_name(path)) + (number > 1 ? fmt::format(".{}", number) : "");
        target = fmt::format("{}/files/{}", trash, name);
        note = fmt::format("{}/info/{}.trashinfo", trash, name);
    }
    if (Status made = make_folders(folder_of(note)); !made) {
        return made;
    }
    const std::string origin =
        fmt::format("[Trash Info]\nPath={}\nDeletionDate={}\n", percent_encoded(path), local_date_and_time());
    if (Status noted = write_file(note, origin); !noted) {
        return noted;
    }
    Status moved = move_file(path, target);
    if (!moved) {
        static_cast<void>(remove_file(note));
    }
    return moved;
}

} // namespace pinwheel
