#include "editor/preferences.h"

#include "editor/settings_file.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::string_view preferences_file = "preferences.json";

constexpr auto panel_keys = std::to_array<std::pair<std::string_view, float PanelSizes::*>>({
    {"left", &PanelSizes::left_width},
    {"right", &PanelSizes::right_width},
    {"assets", &PanelSizes::assets_height},
    {"console", &PanelSizes::console_height},
    {"chat", &PanelSizes::chat_width},
});

Bookmark read_bookmark(const Json& entry) {
    const auto tab = std::ranges::find(tab_titles, entry["tab"].text()) - tab_titles.begin();
    return {std::string(entry["scene"].text()), static_cast<Tab>(tab % std::ssize(tab_titles)),
            entry["run_in_editor"].boolean()};
}

Json to_json(const Bookmark& bookmark) {
    return Json::object({{"scene", bookmark.scene},
                         {"tab", tab_titles[static_cast<std::size_t>(bookmark.tab)]},
                         {"run_in_editor", bookmark.allows_editor_run}});
}

} // namespace

Preferences read_preferences(const std::string& settings_folder) {
    const Json file = read_json_file(settings_folder, preferences_file);
    Preferences preferences;
    preferences.appearance.look = file["theme"].text() == "light" ? Look::light : Look::dark;
    if (std::ranges::count(Appearance::scales, file["scale"].number()) > 0) {
        preferences.appearance.scale = file["scale"].number();
    }
    preferences.shows_chat = file["chat"].boolean();
    for (const auto& [key, size] : panel_keys) {
        if (const double stated = file["panels"][key].number(); stated > 0 && stated < 10'000) {
            preferences.panels.*size = static_cast<float>(stated);
        }
    }
    for (const auto& [folder, entry] : file["projects"].members()) {
        if (is_folder(folder)) {
            preferences.bookmarks[folder] = read_bookmark(entry);
        }
    }
    return preferences;
}

Status write_preferences(const std::string& settings_folder, const Preferences& preferences) {
    Json panels = Json::object();
    for (const auto& [key, size] : panel_keys) {
        panels.set(key, static_cast<int>(preferences.panels.*size));
    }
    Json projects = Json::object();
    for (const auto& [folder, bookmark] : preferences.bookmarks) {
        projects.set(folder, to_json(bookmark));
    }
    return write_settings_file(settings_folder, preferences_file,
                               Json::object({{"theme", preferences.appearance.look == Look::light ? "light" : "dark"},
                                             {"scale", preferences.appearance.scale},
                                             {"panels", std::move(panels)},
                                             {"chat", preferences.shows_chat},
                                             {"projects", std::move(projects)}}));
}

} // namespace pinwheel
