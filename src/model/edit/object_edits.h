// Adding objects and arranging them, made of the generic operations. Objects go by their ids in the holder's outline.
#pragma once

#include "base/affine3.h"
#include "model/edit/overrides.h"

namespace pinwheel {

/// Why `asset` cannot be placed in `holder`; nothing if it can.
std::optional<Problem> placement_objection(const Project& project, const Asset& holder, const Asset& asset);

std::string unused_object_id(const Asset& holder, std::string_view name);
/// Adds `record` under an unused id that is made from `name`, and returns the id.
std::string add_object(Transaction& transaction, const Asset& holder, std::string_view name, Json record);

/// Where an object's own space lies, and its draw order.
struct Placement {
    Affine transform{};
    double z = 0;
    /// In place of both, in a 3D scene or container.
    std::optional<Affine3> in_3d{};
};

/// For no object, the holder's own space.
Placement placement_in_world(const Project& project, const Asset& holder, std::string_view id);
/// The `pos`, `rot` and `scale` that put an object at `placement` when its parent is at `space`. A mirror could be put
/// down to either axis, and goes to x if `mirrored`.
Json placement_values(const Placement& placement, const Placement& space, bool mirrored);

/// Why `object` cannot go under `parent`; nothing if it can. An empty `parent` is the top level.
std::optional<Problem> parent_objection(const Project& project, const Asset& holder, const Placed& object,
                                        std::string_view parent);
/// Keeps the object where it is in the world.
Status set_parent(Transaction& transaction, const Asset& holder, const Placed& object, std::string_view parent);

} // namespace pinwheel
