// What a user does to a project's assets. Each is one undo step, and selects what it adds.
#pragma once

#include "editor/session.h"

namespace pinwheel {

/// The selected asset, if that is what the selection is.
const Asset* selected_asset(const Session& session);

/// A path for a new asset that a user has called `name`.
std::string unused_path_for(const Project& project, std::string_view name, TypeId type, std::string_view ending);

/// Makes an empty asset and opens it. `type` is neither a picture nor the project. A name that is taken gets a number.
void create_asset(Session& session, TypeId type, std::string_view name);

/// Whether it has a tab to be edited in.
bool can_open(const Asset& asset);
void open_asset(Session& session, const Asset& asset);

/// The other assets that refer to it.
std::vector<const Asset*> users_of(const Project& project, const Asset& asset);
/// References to it stay, and show as problems until it is back.
void delete_asset(Session& session, std::string path);

/// Hands what happens to the field of one of an asset's settings or properties to the session.
void edit_asset_value(Session& session, const FieldEdit& field, const Asset& asset, const Property& property);

} // namespace pinwheel
