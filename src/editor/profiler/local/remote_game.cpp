#include "editor/profiler/remote_game.h"

#include "profiler/screen/local/broadcast.h"

namespace pinwheel {

Result<RemoteGame> attach_to_game(const std::string& folder) {
    Result<profiler::Attachment> opened = profiler::Attachment::open(folder);
    if (!opened) {
        return opened.problem();
    }
    return RemoteGame(
        std::bind_front(&profiler::Attachment::receive, std::make_shared<profiler::Attachment>(std::move(*opened))));
}

} // namespace pinwheel
