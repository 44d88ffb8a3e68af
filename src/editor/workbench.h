#pragma once

#include "editor/assets/asset_tree.h"
#include "editor/desktop.h"
#include "editor/scene/scene_tools.h"
#include "editor/session.h"
#include "editor/ui/appearance.h"

namespace pinwheel {

enum class Dialog : std::uint8_t {
    none,
    new_asset,
    new_folder,
    import_picture,
    rename_asset,
    rename_folder,
    move_asset,
    delete_asset,
    delete_project,
    keep_test,
    unsaved_work
};
enum class Departure : std::uint8_t { none, to_start_page, to_project, to_trash, quit };

/// What commands act on: the session, and the parts of the window's state that they can change.
struct Workbench {
    Session& session;
    Desktop& desktop;
    SceneTools scene{};
    AssetTree assets{};
    Dialog dialog = Dialog::none;
    /// What `Dialog::new_asset` makes.
    TypeId new_asset_type = TypeId::scene;
    /// Where a new asset or folder goes, or the folder to rename. Empty, or ends in a slash.
    std::string dialog_folder{};
    /// Where the user wants to go. The project is saved first, and if that fails a dialog asks.
    Departure departure = Departure::none;
    /// The folder of `Departure::to_project`.
    std::string next_project{};
    bool discard_unsaved_work = false;

    Appearance appearance{};
    /// The most that `appearance.scale` can be in a window of this size.
    double largest_scale = 1;
    // Each is taken by its widget in the next frame.
    bool wants_palette = false;
    bool wants_project_name = false;
    bool wants_default_layout = false;
};

} // namespace pinwheel
