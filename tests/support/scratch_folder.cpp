#include "support/scratch_folder.h"

#include "base/files.h"

#include <filesystem>

namespace pinwheel {

ScratchFolder::ScratchFolder(const std::map<std::string, std::string>& files) : path_(*make_temporary_folder()) {
    for (const auto& [name, bytes] : files) {
        write(name, bytes);
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    const bool written = make_folders(folder_of(path(name))) && write_file(path(name), bytes);
    PINWHEEL_ASSERT(written);
    return path(name);
}

std::string ScratchFolder::read(const std::string& name) const {
    const Result<std::string> bytes = read_file(path(name));
    return bytes ? *bytes : "";
}

std::map<std::string, std::string> ScratchFolder::files() const {
    std::map<std::string, std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_)) {
        const std::string name = entry.path().string().substr(path_.size() + 1);
        if (entry.is_regular_file() && !name.starts_with(".pinwheel/")) {
            found[name] = *read_file(entry.path().string());
        }
    }
    return found;
}

} // namespace pinwheel
