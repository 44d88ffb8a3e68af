// What a page has in place of the desktop's clock and file watching.
#include "platform/clock.h"
#include "platform/folder_watch.h"

#include <emscripten/emscripten.h>

namespace pinwheel {

double monotonic_seconds() {
    return emscripten_get_now() / 1000;
}

// The page says when it changes a file.
FolderWatch::FolderWatch(std::string root) : root_(std::move(root)), descriptor_(-1) {}

FolderWatch::~FolderWatch() = default;

bool FolderWatch::take_news() {
    return false;
}

} // namespace pinwheel
