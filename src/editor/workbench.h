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
    import_file,
    rename_asset,
    rename_folder,
    move_asset,
    delete_asset,
    delete_project,
    keep_test,
    export_game,
    unsaved_work
};
enum class Departure : std::uint8_t { none, to_start_page, to_project, to_trash, quit };

struct Exporting {
    /// What the dialog shows as chosen.
    std::string_view target = web_target;
    /// As typed.
    std::string folder{};
    /// The target of an export that begins when this frame has ended.
    std::string_view wanted{};
    bool is_running = false;
    /// What has come of the last one, in a line for the user.
    std::optional<Result<std::string>> outcome{};
};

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
    Exporting exporting{};
    /// The action whose settings are unfolded, and the one that waits for a key or button to be bound to.
    std::string unfolded_action{};
    std::string listening_action{};

    bool has_assistant = false;
    bool shows_chat = false;

    Appearance appearance{};
    /// The most that `appearance.scale` can be in a window of this size.
    double largest_scale = 1;
    // Each is taken by its widget in the next frame.
    bool wants_palette = false;
    bool wants_project_name = false;
    bool wants_default_layout = false;

    /// Whether the work has reached the place where it is kept, which in a browser is further than its folder.
    SaveState save_state() const;
    /// That place, as it ends a sentence.
    std::string save_place() const;
};

} // namespace pinwheel
