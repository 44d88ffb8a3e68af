#include "agent/tools/game_shelf.h"

#include "agent/tools/pager.h"
#include "model/files/compare.h"

#include <algorithm>

namespace pinwheel::agent {

HeldGame::HeldGame(const Project& project, Tape start)
    : handle_(new_handle()), files_(project), recording_(project, std::move(start)) {}

std::set<std::string> HeldGame::follow(const Project& files) {
    std::set<std::string> paths = differing_assets(files_, files);
    for (const std::string& path : paths) {
        reloader_.note(std::array{Change{{path}}});
    }
    files_ = files;
    reloader_.send(files_, recording_);
    return paths;
}

HeldGame& GameShelf::start(const Project& project, Tape start) {
    if (games_.size() == most_games) {
        games_.pop_back();
    }
    return games_.emplace_front(project, std::move(start));
}

Result<HeldGame*> GameShelf::find(std::string_view handle) {
    const auto game = std::ranges::find(games_, handle, &HeldGame::handle);
    if (game == games_.end()) {
        return Problem{"the game " + in_quotes(handle) + R"( is unknown or too old; step with no "game" starts one)"};
    }
    games_.splice(games_.begin(), games_, game);
    return &*game;
}

} // namespace pinwheel::agent
