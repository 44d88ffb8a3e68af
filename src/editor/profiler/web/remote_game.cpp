#include "editor/profiler/remote_game.h"

namespace pinwheel {

Result<RemoteGame> attach_to_game(const std::string& /*folder*/) {
    return Problem{"only the desktop's editor can attach to a game in a window of its own"};
}

} // namespace pinwheel
