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

void ScratchFolder::write(const std::string& name, const std::string& bytes) const {
    PINWHEEL_ASSERT(make_folders(folder_of(path(name))) && write_file(path(name), bytes));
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
