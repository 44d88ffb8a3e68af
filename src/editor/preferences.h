// What the editor remembers for a user from one run to the next, in the settings folder.
#pragma once

#include "editor/session.h"
#include "editor/ui/appearance.h"

namespace pinwheel {

/// The names of the tabs and of the commands that show them, in the order of `Tab`.
constexpr auto tab_titles = std::to_array<std::string_view>(
    {"Scene", "Game", "Behavior", "Container", "Texture", "Animation", "List", "Script", "Profiler"});

/// In units of the interface.
struct PanelSizes {
    float left_width = 236;
    float right_width = 320;
    float assets_height = 320;
    float console_height = 136;
    float chat_width = 340;

    bool operator==(const PanelSizes&) const = default;
};

/// Where the user was in one project.
struct Bookmark {
    std::string scene;
    Tab tab = Tab::scene;
    /// It is kept here, since a project must not be able to allow itself.
    bool allows_editor_run = false;

    bool operator==(const Bookmark&) const = default;
};

struct Preferences {
    Appearance appearance;
    PanelSizes panels;
    bool shows_chat = false;
    /// By the project's folder.
    std::map<std::string, Bookmark> bookmarks;

    bool operator==(const Preferences&) const = default;
};

/// Whatever is missing or damaged has its default.
Preferences read_preferences(const std::string& settings_folder);
Status write_preferences(const std::string& settings_folder, const Preferences& preferences);

} // namespace pinwheel
