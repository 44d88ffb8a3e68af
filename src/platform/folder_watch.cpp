#include "platform/folder_watch.h"

#include "base/files.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>

namespace pinwheel {
namespace {

constexpr int deepest = 32;

} // namespace

FolderWatch::FolderWatch(std::string root)
    : root_(std::move(root)), descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    watch(root_, 0);
}

FolderWatch::~FolderWatch() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

bool FolderWatch::take_news() {
    std::array<char, 4096> events{};
    bool any = false;
    while (descriptor_ >= 0 && read(descriptor_, events.data(), events.size()) > 0) {
        any = true;
    }
    if (any) {
        // There may be new folders. Watching an old one again changes nothing.
        watch(root_, 0);
    }
    return any;
}

void FolderWatch::watch(const std::string& folder, int depth) const {
    constexpr std::uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE;
    if (descriptor_ < 0 || inotify_add_watch(descriptor_, folder.c_str(), changes) < 0 || depth == deepest) {
        return;
    }
    if (const Result<std::vector<std::string>> names = list_folder(folder)) {
        for (const std::string& name : *names) {
            if (const std::string path = join_path(folder, name);
                !name.starts_with('.') && file_info(path).kind == FileKind::folder) {
                watch(path, depth + 1);
            }
        }
    }
}

} // namespace pinwheel
