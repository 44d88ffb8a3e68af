// What a user does to a project's assets. Each is one undo step, and selects what it adds.
#pragma once

#include "editor/session.h"
#include "model/edit/asset_edits.h"

namespace pinwheel {

/// The selected asset, if that is what the selection is.
const Asset* selected_asset(const Session& session);

/// A path for a new asset that a user has called `name`.
std::string unused_path_for(const Project& project, std::string_view name, TypeId type, std::string_view ending);

/// With what a new one of its type starts with, at a path that is free.
Asset new_asset(const Project& project, TypeId type, std::string_view stem);
/// Makes an empty asset and opens it. `type` is neither a picture nor the project. A name that is taken gets a number.
void create_asset(Session& session, TypeId type, std::string_view name, std::string folder = {});

/// Whether it has a tab to be edited in.
bool can_open(const Asset& asset);
void open_asset(Session& session, const Asset& asset);

/// For all that is in the folder `from`. Folders end in a slash, or are empty.
Moves folder_moves(const Project& project, std::string_view from, std::string_view to);
/// Why there cannot be such a folder; nothing if there can.
std::optional<Problem> folder_objection(const Session& session, const std::string& folder);
/// Refuses at once what cannot be done. The selection, and what is open, go along.
Status move_assets(Session& session, std::string label, Moves moves);
Status move_to_folder(Session& session, const Asset& asset, std::string_view folder);

void duplicate_asset(Session& session, std::string path);
void delete_asset(Session& session, std::string path);
void set_start_scene(Session& session, std::string path);

/// Hands what happens to the field of one of an asset's settings or properties to the session.
void edit_asset_value(Session& session, const FieldEdit& field, const Asset& asset, const Property& property);

} // namespace pinwheel
