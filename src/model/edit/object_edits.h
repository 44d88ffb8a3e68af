// Edits to objects and assets as users think of them, made of the generic operations.
#pragma once

#include "model/edit/history.h"
#include "model/outline.h"

namespace pinwheel {

/// Why `asset` cannot be placed in `holder`; nothing if it can.
std::optional<Problem> placement_objection(const Project& project, const Asset& holder, const Asset& asset);

/// Adds `record` under an unused id that is made from `name`, and returns the id.
std::string add_object(Transaction& transaction, const Asset& holder, std::string_view name, Json record);

/// Adds an object based on `asset`, and returns its id. `parent` is the id of a record of `holder`, or empty.
Result<std::string> place_asset(Transaction& transaction, const Asset& holder, const Asset& asset, Vec3 position,
                                std::string_view parent = {});

/// Removes the records with these ids and all below them. Ids of a container's content are passed over.
void remove_objects(Transaction& transaction, const Asset& holder, std::span<const std::string> ids);

/// Gives `object`, from the outline of `holder`, a value for one of its properties or placement properties. The
/// value is stored as an override, or as an edit on the instance around it, and only if it differs from the base.
/// The outline stays good for more calls of this.
void set_object_value(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                      Json value);

/// Moves `object` under `parent`, or to the top if that is null, keeping it where it is in the world.
Status set_parent(Transaction& transaction, const Asset& holder, const Outline& outline, const Placed& object,
                  const Placed* parent);

/// Sets one of the settings or properties of the asset's type, or the value of one of its variables.
void set_asset_value(Transaction& transaction, const Asset& asset, std::string_view name, Json value);

} // namespace pinwheel
