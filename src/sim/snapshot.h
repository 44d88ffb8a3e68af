// Objects as JSON, and back: for saved games.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// The objects of the lowest scene that have the tag, with all below them; with no tag, all. It holds each one's place,
/// tags, properties and variables.
Json snapshot_of(const World& world, std::string_view tag);
/// Those objects, in the snapshot's order.
std::vector<Entity> objects_within(const World& world, std::string_view tag);

/// Makes those objects what they were. One that the scene placed keeps its identity, and its logic goes on. What the
/// game had spawned, or has destroyed since, is made anew, and its logic starts again. Changes nothing if it fails.
/// Returns them in the snapshot's order.
Result<std::vector<Entity>> restore_snapshot(World& world, const Json& snapshot);

} // namespace pinwheel
