#pragma once

#include "editor/desktop.h"
#include "editor/scene/scene_tools.h"
#include "editor/session.h"

namespace pinwheel {

enum class Dialog : std::uint8_t { none, new_asset, import_picture, delete_asset, unsaved_work };
enum class Departure : std::uint8_t { none, to_start_page, quit };

/// What commands act on: the session, and the parts of the window's state that they can change.
struct Workbench {
    Session& session;
    Desktop& desktop;
    SceneTools scene{};
    Dialog dialog = Dialog::none;
    /// What `Dialog::new_asset` makes.
    TypeId new_asset_type = TypeId::scene;
    /// Where the user wants to go. The project is saved first, and if that fails a dialog asks.
    Departure departure = Departure::none;
    bool discard_unsaved_work = false;
};

} // namespace pinwheel
