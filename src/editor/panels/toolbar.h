#pragma once

#include "editor/start/recent_projects.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The project's menu and name, the scene picker, undo and redo, the play buttons, and at the right the last notice,
/// whether the work is saved, and the frame rate.
class Toolbar {
public:
    explicit Toolbar(std::string settings_folder) : settings_folder_(std::move(settings_folder)) {}

    /// There is no `frame_rate` while the editor draws only now and then.
    void draw(Workbench& bench, std::optional<int> frame_rate);

private:
    void draw_project_menu(Workbench& bench);

    std::string settings_folder_;
    /// The other projects, as of when the menu was opened.
    std::vector<RecentProject> recent_;
};

/// What the project calls itself, or else its folder's name.
std::string project_title(const Session& session);

} // namespace pinwheel
