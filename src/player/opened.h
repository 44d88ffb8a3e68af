// What a command's PATH stands for: a project, or a lone file made into one.
#pragma once

#include "model/files/folder.h"
#include "model/project.h"
#include "sim/input/tape.h"

namespace pinwheel {

struct Opened {
    ProjectFolder folder;
    /// For a lone file, the start scene is that file, or one made up to show it.
    Project project;
    bool is_lone_file = false;
    /// About files that were passed over.
    Problems warnings{};
    /// For another tool's file, whose assets are in no folder: the files that they were made from, and how to make
    /// them again. A player does not link the importers.
    std::vector<std::string> sources{};
    Result<Opened> (*import_again)(const std::string& path) = nullptr;

    /// The project's `tests/*.tape.json`.
    std::vector<std::string> tape_paths() const;
    /// One of those.
    Tape load_tape(const std::string& path, Problems& problems) const;
    /// One that a command names: it is looked for where the command runs, and then in the project.
    Tape find_tape(const std::string& path, Problems& problems) const;
};

Result<Opened> open_path(const std::string& path);

/// Where the editor and `play` keep a project's saved game.
inline std::string saved_game_path(std::string_view project_folder) {
    return join_path(project_folder, ".pinwheel/saved-game.json");
}

} // namespace pinwheel
