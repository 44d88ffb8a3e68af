// The projects that were opened lately, remembered between runs in the user's settings folder.
#pragma once

#include "base/result.h"

namespace pinwheel {

struct RecentProject {
    std::string folder;
    std::string title;
    /// False where the folder has gone, or its disk is not plugged in.
    bool found = false;
    /// What tells it from a namesake.
    std::string note{};
};

/// The latest first. A list that is missing or damaged is empty, and so is that of an empty `settings_folder`.
std::vector<RecentProject> recent_projects(const std::string& settings_folder);

Status remember_project(const std::string& settings_folder, const std::string& folder);
Status forget_project(const std::string& settings_folder, const std::string& folder);

} // namespace pinwheel
