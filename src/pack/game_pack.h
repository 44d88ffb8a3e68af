// A game as its player gets it: a zip of the project's files.
#pragma once

#include "model/project.h"
#include "pack/zip.h"

namespace pinwheel {

/// The assets that no scene leads to, unless logic holds a text that could be the start or the end of one's path.
std::vector<const Asset*> spare_assets(const Project& project);

/// All but those.
Archive game_files(const Project& project);

Result<Project> unpack_game(const Archive& files);

/// Where an exported game keeps its saved game. It follows from the title alone, so that a new version finds it again.
std::string saved_game_name(const Project& project);

} // namespace pinwheel
