// How meshes make up things, and which of them block.
#pragma once

#include "base/affine3.h"
#include "model/schema/scenery_types.h"
#include "sim/world.h"

#include <optional>

namespace pinwheel {

/// The object that a mesh touches others as. One with no tags and no behaviour of its own is a part of its parent, if
/// that is a mesh, a placed container, tagged, or moved by a rigid body; and so on upwards.
Entity whole_of(const World& world, Entity mesh);

/// Never `by_tag`: the tags that count are those of its whole.
Solidity solidity_of(const World& world, Entity mesh);

/// Around the boxes of the meshes at or below the object that are shown, in its own space; nothing if there are none.
std::optional<Box3> box_of_meshes(const World& world, Entity object);

} // namespace pinwheel
